// Deadlines are stored in site time: the database's clock, less all the time for which no server was running.
// So an outage is charged to nobody, and no deadline ever has to be rewritten.
import { sql } from 'drizzle-orm';
import type { Queries } from '../db';
import { heartbeat } from './tables';

/** Servers beat every second. A longer silence than this is an outage. */
const OUTAGE = sql`interval '5 seconds'`;

/**
 * Site time in milliseconds, as an SQL expression. It stops once the heartbeat shows an outage, and the next heartbeat
 * winds it back to where the outage began.
 */
export const SITE_NOW = sql<number>`(
  select round(extract(epoch from least(clock_timestamp(), beat_at + ${OUTAGE})) * 1000)::float8 - downtime_ms
  from heartbeat)`;

/** Whether some server has lately been able to write. A database that is full or read-only still answers a query. */
export async function isBeating(db: Queries): Promise<boolean> {
  const beats = await db
    .select({ at: heartbeat.beatAt })
    .from(heartbeat)
    .where(sql`clock_timestamp() - ${heartbeat.beatAt} <= ${OUTAGE}`);
  return beats.length > 0;
}

export async function beat(db: Queries): Promise<void> {
  const gap = sql`clock_timestamp() - ${heartbeat.beatAt}`;
  const outageMs = sql`case when ${gap} > ${OUTAGE} then extract(epoch from ${gap}) * 1000 else 0 end`;
  await db
    .insert(heartbeat)
    .values({})
    .onConflictDoUpdate({
      target: heartbeat.singleton,
      set: { beatAt: sql`clock_timestamp()`, downtimeMs: sql`${heartbeat.downtimeMs} + ${outageMs}` },
    });
}
