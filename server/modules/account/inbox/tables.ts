import { bigint, boolean, index, jsonb, pgTable, timestamp, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';
import type { Notice } from './kinds';

export const notices = pgTable(
  'notices',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** The player who caused the notice. Their name is not stored here, so that a rename or a deletion shows. */
    fromId: uuid().references(() => accounts.id),
    notice: jsonb().$type<Notice>().notNull(),
    read: boolean().notNull().default(false),
    createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index('notices_by_account').on(table.accountId, table.id)],
);
