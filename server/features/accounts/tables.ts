import { sql } from 'drizzle-orm';
import { boolean, check, integer, pgEnum, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';

export const accountStatus = pgEnum('account_status', ['active', 'banned', 'deleted']);

export const accounts = pgTable(
  'accounts',
  {
    id: uuid().primaryKey().defaultRandom(),
    name: text().notNull(),
    /** The name without case. A deleted account has none, which frees the name. */
    nameKey: text().unique('accounts_name_key'),
    passwordHash: text(),
    recoveryHash: text(),
    /** A session is good while it carries this number. */
    sessionVersion: integer().notNull().default(1),
    status: accountStatus().notNull().default('active'),
    privateHistory: boolean().notNull().default(false),
    createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [check('accounts_named_until_deleted', sql`(${table.nameKey} is null) = (${table.status} = 'deleted')`)],
);
