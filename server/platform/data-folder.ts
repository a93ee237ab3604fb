import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, link, mkdir, readFile, realpath, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { diskIsFull, isDiskFull } from './disk';
import { codeOf, StartError } from './start-error';

/** The longest path of a Unix socket on every system. */
const SOCKET_PATH_BYTES = 103;
/** Taking the folder's lock needs milliseconds, so a process that has been at it for this long was killed. */
const TURN_MS = 10_000;
const SOCKET = 'control.sock';
const ON_WINDOWS = process.platform === 'win32';

/** The auth secret of this folder, made on first use. */
export async function keptSecret(dataDir: string): Promise<string> {
  const file = join(dataDir, 'secret');
  const draft = `${file}.${process.pid}`;
  try {
    if (!existsSync(file)) {
      await mkdir(dataDir, { recursive: true, mode: 0o700 });
      await writeFile(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
      // A link appears whole or not at all, and the first one wins.
      await link(draft, file).catch((error: unknown) => {
        if (codeOf(error) !== 'EEXIST') throw error;
      });
    }
    return (await readFile(file, 'utf8')).trim();
  } catch (error) {
    throw new StartError(
      `Cannot keep the sessions' secret in ${dataDir} (${codeOf(error)}). ` +
        'Set NEXTAUTH_SECRET to a long random text, or SORCERY_DATA_DIR to a folder that can be written.',
    );
  } finally {
    await rm(draft).catch(() => undefined);
  }
}

const nameFor = (folder: string): string => `sorcery-${createHash('sha256').update(folder).digest('hex').slice(0, 24)}`;

/** Calls `use` with a path to the folder's socket. The socket is in the folder itself, where every process finds it. */
async function atSocket<T>(dataDir: string, use: (path: string) => Promise<T>): Promise<T> {
  const folder = await realpath(dataDir);
  if (ON_WINDOWS) return use(`\\\\.\\pipe\\${nameFor(folder)}`);
  if (Buffer.byteLength(join(folder, SOCKET)) <= SOCKET_PATH_BYTES) return use(join(folder, SOCKET));
  // Reach the socket by a short symlink in /tmp. The user's own temporary folder may have too long a path as well.
  const shortcut = `/tmp/sorcery-${randomUUID()}`;
  await symlink(folder, shortcut).catch((error: unknown) => {
    throw new StartError(`A path as long as ${dataDir} needs a link in /tmp (${codeOf(error)}). Use a shorter one.`);
  });
  return use(join(shortcut, SOCKET)).finally(() => rm(shortcut));
}

async function reach(path: string): Promise<Socket | null> {
  try {
    const socket = connect({ path });
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (codeOf(error) === 'ECONNREFUSED' || codeOf(error) === 'ENOENT') return null;
    throw error;
  }
}

/** A connection to the process that holds the folder, or null if none does. */
export async function reachOwner(dataDir: string): Promise<Socket | null> {
  try {
    return await atSocket(dataDir, reach);
  } catch (error) {
    throw error instanceof StartError
      ? error
      : new StartError(`Cannot use the data folder ${dataDir} (${codeOf(error)}).`);
  }
}

/** Lets one process at a time look for a dead owner. Otherwise the slower of two would remove the other's socket. */
async function inTurn<T>(dataDir: string, work: () => Promise<T>): Promise<T> {
  const turn = join(dataDir, 'locking');
  for (;;) {
    try {
      await mkdir(turn);
      return await work().finally(() => rm(turn, { recursive: true, force: true }));
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const taken = await stat(turn).catch(() => null);
    if (taken && Math.abs(Date.now() - taken.mtimeMs) > TURN_MS) await rm(turn, { recursive: true, force: true });
    await sleep(50);
  }
}

/** Locks the folder by listening on a socket in it. Unlike a pid file, that lock dies with its process. */
export async function lockFolder(dataDir: string): Promise<Server> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new StartError(`Cannot create the data folder ${dataDir} (${codeOf(error)}). Set SORCERY_DATA_DIR.`);
  });
  return inTurn(dataDir, async () => {
    const owner = await reachOwner(dataDir);
    owner?.destroy();
    if (owner) {
      throw new StartError(
        `The data folder ${dataDir} is in use by another Sorcery. Stop it, or set SORCERY_DATA_DIR.`,
      );
    }
    await rm(join(dataDir, SOCKET), { force: true });
    // Until someone answers operators on it, connecting only proves that the owner is alive.
    const server = createServer((socket) => socket.destroy());
    await atSocket(dataDir, (path) => once(server.listen({ path }), 'listening'));
    if (!ON_WINDOWS) await chmod(join(dataDir, SOCKET), 0o600);
    return server;
  }).catch((error: unknown) => {
    if (isDiskFull(error)) throw new StartError(diskIsFull(dataDir));
    throw error instanceof StartError ? error : new StartError(`Cannot lock ${dataDir} (${codeOf(error)}).`);
  });
}
