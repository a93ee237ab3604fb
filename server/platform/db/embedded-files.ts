import { constants, copyFile, mkdir, open, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import { freeBytes, megabytes, RESERVE_BYTES } from '../disk';
import { codeOf, StartError } from '../start-error';
import type { DatabaseFiles } from './connection';

const WRITE_AHEAD_LOG = 'pg_wal';

export const databaseIn = (dataDir: string): string => join(dataDir, 'database');

/** A running database removes files of its own, such as those of a sort. */
function ifGone(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}

async function bytesIn(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true })) {
    bytes += (await stat(join(folder, name)).catch(ifGone))?.size ?? 0;
  }
  return bytes;
}

/** PGlite writes a new database without syncing it. */
export async function syncFolder(folder: string): Promise<void> {
  for (const name of await readdir(folder, { recursive: true })) {
    if (!(await stat(join(folder, name))).isFile()) continue;
    const file = await open(join(folder, name), 'r+');
    await file.sync().finally(() => file.close());
  }
}

async function copyFolder(from: string, to: string, signal: AbortSignal): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    signal.throwIfAborted();
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (!entry.isDirectory()) await copyFile(source, target, constants.COPYFILE_FICLONE).catch(ifGone);
    else if (entry.name !== WRITE_AHEAD_LOG) await copyFolder(source, target, signal);
  }
}

export function filesOf(client: PGlite, folder: string): DatabaseFiles {
  let copies = 0;

  async function checkpoint(): Promise<void> {
    if (copies === 0) await client.exec('checkpoint');
  }

  return {
    checkpoint,

    async vacuum() {
      const tables = "select oid::regclass::text as name from pg_class where relkind = 'r'";
      // PGlite runs on the event loop, so moves get their turn between tables.
      for (const { name } of (await client.query<{ name: string }>(tables)).rows) {
        await client.exec(`vacuum analyze ${name}`);
        await breathe();
      }
    },

    // The tables change as they are copied. But the log is copied after them, and no checkpoint shortens it meanwhile,
    // so opening the copy mends it as it would after a crash.
    async copyTo(dataDir, signal) {
      const [needed, free] = [(await bytesIn(folder)) + RESERVE_BYTES, await freeBytes(folder)];
      if (free < needed) {
        throw new StartError(
          `While the site is serving, this needs ${megabytes(needed)} beside the database, and ${megabytes(free)} is free.`,
        );
      }
      const shortened = checkpoint();
      copies++;
      try {
        await shortened;
        const copy = databaseIn(dataDir);
        await copyFolder(folder, copy, signal);
        await copyFolder(join(folder, WRITE_AHEAD_LOG), join(copy, WRITE_AHEAD_LOG), signal);
      } finally {
        copies--;
      }
    },
  };
}
