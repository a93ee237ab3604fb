import { sql } from 'drizzle-orm';
import { check, pgTable, primaryKey, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';

const account = () =>
  uuid()
    .notNull()
    .references(() => accounts.id);

export const blocks = pgTable('blocks', { blockerId: account(), blockedId: account() }, (table) => [
  primaryKey({ columns: [table.blockerId, table.blockedId] }),
  check('blocks_not_oneself', sql`${table.blockerId} <> ${table.blockedId}`),
]);
