import { sql } from 'drizzle-orm';
import { bigint, boolean, index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@/server/modules/account/accounts/tables';

export type Reason =
  'name' | 'deck-name' | 'published-deck' | 'event-name' | 'card' | 'stalling' | 'boosting' | 'program';

const account = () => uuid().references(() => accounts.id);
const counter = () => bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity();
const now = () => timestamp({ withTimezone: true }).notNull().defaultNow();

export const reports = pgTable(
  'reports',
  {
    id: counter(),
    reporterId: account().notNull(),
    subjectId: account().notNull(),
    reason: text().$type<Reason>().notNull(),
    /** The game, tournament, made card or published deck that it is about. */
    aboutId: text(),
    /** The words that offend, as they were then. */
    words: text(),
    note: text().notNull(),
    /** Null while it waits. */
    upheld: boolean(),
    at: now(),
  },
  (table) => [
    index('reports_by_reporter').on(table.reporterId),
    index('reports_waiting')
      .on(table.subjectId)
      .where(sql`${table.upheld} is null`),
  ],
);

/** The hashes of the links that make a host. */
export const hostClaims = pgTable('host_claims', { hash: text().primaryKey(), madeAt: now() });
