import { sql } from 'drizzle-orm';
import { check, index, integer, jsonb, pgTable, timestamp, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { CardId } from '@/engine';
import { accounts } from '@/server/modules/account/accounts/tables';

export const runs = pgTable(
  'runs',
  {
    id: uuid().primaryKey().defaultRandom(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    rulesVersion: integer().notNull(),
    /** The whole draft, dealt at the start. Holds hidden cards: a player is shown one offer at a time. */
    offers: jsonb().$type<CardId[][]>().notNull(),
    picks: jsonb().$type<CardId[]>().notNull().default([]),
    wins: integer().notNull().default(0),
    losses: integer().notNull().default(0),
    startedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
    endedAt: timestamp({ withTimezone: true }),
    /** What it paid as it ended. */
    gold: integer(),
  },
  (table) => [
    index('runs_by_account').on(table.accountId, table.startedAt),
    uniqueIndex('runs_one_open')
      .on(table.accountId)
      .where(sql`${table.endedAt} is null`),
    check('runs_end_whole', sql`num_nulls(${table.endedAt}, ${table.gold}) in (0, 2)`),
  ],
);

export type StoredRun = typeof runs.$inferSelect;
