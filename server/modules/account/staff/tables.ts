import { bigint, index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';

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

/** Every act of a host or a moderator. */
export const staffActs = pgTable(
  'staff_acts',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    /** Null for a command in the server's shell. */
    actorId: uuid().references(() => accounts.id),
    kind: text().$type<ActKind>().notNull(),
    subjectId: uuid().references(() => accounts.id),
    /** Such as a count, a card or a former name. It is erased when the subject's account is deleted. */
    detail: text(),
    at: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index('staff_acts_by_subject').on(table.subjectId)],
);
