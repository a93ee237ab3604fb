import { index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { Scope } from '@/server/api/operations';
import { accounts } from '../accounts/tables';

export const tokens = pgTable(
  'tokens',
  {
    id: uuid().primaryKey().defaultRandom(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    name: text().notNull(),
    hash: text().notNull().unique('tokens_hash'),
    scopes: text().array().$type<Scope[]>().notNull(),
    /** A token is good while its account has this number, so whatever ends every session ends it too. */
    sessionVersion: integer().notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
    /** To the minute. Null until its first use. */
    usedAt: timestamp({ withTimezone: true }),
  },
  (table) => [index('tokens_by_account').on(table.accountId)],
);
