import { sql } from 'drizzle-orm';
import { boolean, check, index, pgTable, primaryKey, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@/server/modules/account/accounts/tables';

const account = () =>
  uuid()
    .notNull()
    .references(() => accounts.id);

/** A request, until it is accepted. */
export const friendships = pgTable(
  'friendships',
  { fromId: account(), toId: account(), accepted: boolean().notNull().default(false) },
  ({ fromId, toId }) => [
    primaryKey({ columns: [fromId, toId] }),
    index('friendships_received').on(toId),
    uniqueIndex('friendships_one_a_pair').on(sql`least(${fromId}, ${toId})`, sql`greatest(${fromId}, ${toId})`),
    check('friendships_not_oneself', sql`${fromId} <> ${toId}`),
  ],
);
