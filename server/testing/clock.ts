// Moves the date for this process and for its database. The embedded one reads this process's.
import { mock } from 'node:test';
import { sql } from 'drizzle-orm';
import type { Connection } from '../platform/db';
import { runSql } from './databases';

/** Before the migrations, puts two functions of ours ahead of those by which Postgres tells the time. */
export async function takeOverClockOf(url: string): Promise<void> {
  const shadow = (name: string): string => `create function soak.${name}() returns timestamptz stable language sql
    as 'select at from soak.clock';`;
  await runSql(
    url,
    `create schema soak; create table soak.clock as select now() as at; ${shadow('now')} ${shadow('clock_timestamp')}
    alter database ${new URL(url).pathname.slice(1)} set search_path = public, soak, pg_catalog`,
  );
}

/** Freezes time, and returns a function that moves it on. The heartbeat moves too, so no jump counts as an outage. */
export function stopClock({ db, files }: Connection): (ms: number) => Promise<void> {
  mock.timers.enable({ apis: ['Date'], now: Date.now() });
  return async (ms) => {
    mock.timers.tick(ms);
    if (!files) await db.execute(sql`update soak.clock set at = ${new Date().toISOString()}`);
    await db.execute(sql`update heartbeat set beat_at = clock_timestamp()`);
  };
}
