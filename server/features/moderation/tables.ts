import { sql } from 'drizzle-orm';
import { bigint, boolean, index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';

export type Reason = 'name' | 'deck-name' | 'event-name' | 'card' | 'stalling' | 'boosting';

export type ActKind =
  | 'claim'
  | 'set-role'
  | 'reset-password'
  | 'rename'
  | 'ban'
  | 'unban'
  | 'delete-account'
  | 'grant-packs'
  | 'award'
  | 'admit'
  | 'call-off'
  | 'ban-card'
  | 'unban-card'
  | 'change-site'
  | 'backup'
  | 'undo-rating'
  | 'uphold'
  | 'dismiss';

const account = () => uuid().references(() => accounts.id);
const counter = () => bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity();
const now = () => timestamp({ withTimezone: true }).notNull().defaultNow();

/** Every act of a host or a moderator. */
export const staffActs = pgTable(
  'staff_acts',
  {
    id: counter(),
    /** Null for a command in the server's shell. */
    actorId: account(),
    kind: text().$type<ActKind>().notNull(),
    subjectId: account(),
    /** Such as a count, a card or a former name. It goes when its subject's account does. */
    detail: text(),
    at: now(),
  },
  (table) => [index('staff_acts_by_subject').on(table.subjectId)],
);

export const reports = pgTable(
  'reports',
  {
    id: counter(),
    reporterId: account().notNull(),
    subjectId: account().notNull(),
    reason: text().$type<Reason>().notNull(),
    /** The game, event or made card that it is about. */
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
