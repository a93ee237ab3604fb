import { sql } from 'drizzle-orm';
import { bigint, boolean, check, pgTable, timestamp } from 'drizzle-orm/pg-core';

export const heartbeat = pgTable(
  'heartbeat',
  {
    singleton: boolean().primaryKey().default(true),
    beatAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
    downtimeMs: bigint({ mode: 'number' }).notNull().default(0),
  },
  (table) => [check('heartbeat_one_row', sql`${table.singleton}`)],
);
