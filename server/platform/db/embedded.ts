import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Log } from '../log';
import type { Connection } from './connection';

const VACUUM_MS = 60 * 60_000;

/** Creates the database under another name first, so that a crash cannot leave half of one. */
async function create(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  await rename(unfinished, folder);
}

/** The caller must hold the data folder's lock: two processes on one PGlite folder silently lose rows. */
export async function openEmbedded(dataDir: string, log: Log): Promise<Connection> {
  const folder = join(dataDir, 'database');
  if (!existsSync(folder)) await create(folder);
  const client = await PGlite.create(folder);
  // PGlite has no autovacuum.
  const vacuum = setInterval(() => {
    client.exec('vacuum analyze').catch((err: unknown) => log.error({ err }, 'Vacuum failed'));
  }, VACUUM_MS).unref();

  const db = drizzle({ client, casing: 'snake_case' });
  return {
    db,
    patientDb: db,
    // There is no other server to talk to.
    notify: () => Promise.resolve(),
    listen: () => Promise.resolve(),
    limiter: (allowance) => new RateLimiterMemory(allowance),
    async close() {
      clearInterval(vacuum);
      await client.close();
    },
  };
}
