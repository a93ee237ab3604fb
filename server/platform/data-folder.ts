import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmod, link, mkdir, readFile, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, StartError } from './start-error';

/** The longest path of a Unix socket on every system. */
const SOCKET_PATH_BYTES = 103;
/** Taking the lock needs milliseconds. Whoever has been at it for this long was killed. */
const TURN_MS = 10_000;

async function makeFolder(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new StartError(`Cannot create the data folder ${dataDir} (${codeOf(error)}). Set SORCERY_DATA_DIR.`);
  });
}

/** The auth secret of this folder, made on first use. */
export async function keptSecret(dataDir: string): Promise<string> {
  await makeFolder(dataDir);
  const file = join(dataDir, 'secret');
  const draft = `${file}.${process.pid}`;
  try {
    await writeFile(draft, randomBytes(32).toString('base64url'), { mode: 0o600 });
    // A link appears whole or not at all, and the first one wins.
    await link(draft, file);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw new StartError(`Cannot write to ${dataDir} (${codeOf(error)}).`);
  } finally {
    await rm(draft, { force: true });
  }
  return (await readFile(file, 'utf8')).trim();
}

async function socketPath(dataDir: string): Promise<string> {
  const folder = await realpath(dataDir);
  const name = `sorcery-${createHash('sha256').update(folder).digest('hex').slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const inside = join(folder, 'control.sock');
  return Buffer.byteLength(inside) <= SOCKET_PATH_BYTES ? inside : join(tmpdir(), `${name}.sock`);
}

/** A connection to the process that holds the folder, or null if none does. */
export async function reachOwner(dataDir: string): Promise<Socket | null> {
  try {
    const socket = connect({ path: await socketPath(dataDir), allowHalfOpen: true });
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (codeOf(error) === 'ECONNREFUSED' || codeOf(error) === 'ENOENT') return null;
    throw new StartError(`Cannot use the data folder ${dataDir} (${codeOf(error)}).`);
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
  await makeFolder(dataDir);
  const path = await socketPath(dataDir);
  return inTurn(dataDir, async () => {
    const owner = await reachOwner(dataDir);
    owner?.destroy();
    if (owner) {
      throw new StartError(
        `The data folder ${dataDir} is in use by another Sorcery. Stop it, or set SORCERY_DATA_DIR.`,
      );
    }
    const isFile = process.platform !== 'win32';
    if (isFile) await rm(path, { force: true });
    // Until someone answers operators on it, connecting only proves that the owner is alive.
    const server = createServer({ allowHalfOpen: true }, (socket) => socket.destroy());
    await once(server.listen({ path }), 'listening');
    if (isFile) await chmod(path, 0o600);
    return server;
  }).catch((error: unknown) => {
    throw error instanceof StartError ? error : new StartError(`Cannot lock ${dataDir} (${codeOf(error)}).`);
  });
}
