import { pgTable, primaryKey, timestamp, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';

export const servers = pgTable('servers', {
  id: uuid().primaryKey(),
  seenAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  /** The accounts without a socket that have lately asked this server for their status. */
  callers: uuid().array().notNull().default([]),
});

/** The accounts that have a socket open on each server. A server's rows go when it falls silent. */
export const presences = pgTable(
  'presences',
  {
    serverId: uuid()
      .notNull()
      .references(() => servers.id, { onDelete: 'cascade' }),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.serverId] })],
);
