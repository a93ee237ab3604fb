import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PGlite, type QueryOptions, type Results, type Transaction } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Log } from '../log';
import type { Connection } from './connection';
import { DurableFolder } from './embedded-disk';
import { databaseIn, filesOf, syncFolder } from './embedded-files';

const START_PARAMETERS = [
  // Drop PGlite's default `-F`, which turns fsync off.
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...[
    // PGlite's fdatasync does nothing, and cannot be mended.
    'wal_sync_method=fsync',
    'min_wal_size=32MB',
    'max_wal_size=64MB',
    // The system caches the files as well, and can take that memory back.
    'shared_buffers=32MB',
    // Postgres then logs a line only when it cannot go on.
    'log_min_messages=fatal',
  ].flatMap((setting) => ['-c', setting]),
];

/** PGlite answers without leaving the event loop's turn, so a long run of queries would keep every socket waiting. */
class YieldingPGlite extends PGlite {
  override async query<T>(query: string, parameters?: unknown[], options?: QueryOptions): Promise<Results<T>> {
    await nextTurn();
    return super.query(query, parameters, options);
  }

  override async transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    await nextTurn();
    return super.transaction(work);
  }
}

async function start(folder: string, halt: (reason: string) => never): Promise<PGlite> {
  const client = new YieldingPGlite({
    fs: new DurableFolder(folder, halt),
    startParams: START_PARAMETERS,
    onStderr(line) {
      const [, cause] = /\b(?:FATAL|PANIC): +(.*)/.exec(line) ?? [];
      if (!cause) return false;
      return halt(
        `The embedded database cannot go on: ${cause}. If it does not start again, move ${folder} away and restore a backup.`,
      );
    },
  });
  await client.waitReady;
  return client;
}

/** Creates the database under another name first, so that a crash cannot leave half of one. */
async function create(folder: string, halt: (reason: string) => never): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create({ fs: new DurableFolder(unfinished, halt) })).close();
  await syncFolder(unfinished);
  await rename(unfinished, folder);
}

/** The caller must hold the data folder's lock: two processes on one PGlite folder silently lose rows. */
export async function openEmbedded(dataDir: string, log: Log): Promise<Connection> {
  // Ends the process, because PGlite would swallow a thrown error. Every commit is on the disk, so nothing is lost.
  function halt(reason: string): never {
    try {
      log.fatal(reason);
    } finally {
      process.exit(1);
    }
  }

  const folder = databaseIn(dataDir);
  if (!existsSync(folder)) await create(folder, halt);
  const client = await start(folder, halt);
  const db = drizzle({ client, casing: 'snake_case' });
  return {
    db,
    dbWithoutTimeouts: db,
    // There is no other server to talk to.
    notify: () => Promise.resolve(),
    listen: () => Promise.resolve(),
    limiter: (allowance) => new RateLimiterMemory(allowance),
    files: filesOf(client, folder),
    close: () => client.close(),
  };
}
