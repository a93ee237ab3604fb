import { type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Queries } from '../db';
import { backupSchedule } from './tables';

/** A time in the future was written under a wrong clock, and must not put off the next backup. */
const notWithin = (column: PgColumn, interval: string): SQL =>
  sql`(${column} between now() - ${interval}::interval and now() + interval '1 minute') is not true`;

/** If a daily backup is due, gives it to this caller alone, and names its series. One that fails is due again in an hour. */
export async function claimDailyBackup(db: Queries): Promise<string | undefined> {
  const { singleton, madeAt, triedAt, series } = backupSchedule;
  const [claimed] = await db
    .insert(backupSchedule)
    .values({})
    .onConflictDoUpdate({
      target: singleton,
      set: { triedAt: sql`now()` },
      setWhere: sql`${notWithin(madeAt, '1 day')} and ${notWithin(triedAt, '1 hour')}`,
    })
    .returning({ series });
  return claimed?.series;
}

export async function noteDailyBackup(db: Queries, file: string): Promise<void> {
  await db.update(backupSchedule).set({ madeAt: backupSchedule.triedAt, file });
}

export async function latestDailyBackup(db: Queries): Promise<{ file: string; madeAt: Date } | undefined> {
  const [{ file, madeAt } = { file: null, madeAt: null }] = await db.select().from(backupSchedule);
  return file && madeAt ? { file, madeAt } : undefined;
}
