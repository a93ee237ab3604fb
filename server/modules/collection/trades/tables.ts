import { sql } from 'drizzle-orm';
import { check, index, integer, pgEnum, pgTable, primaryKey, timestamp, unique, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@/server/modules/account/accounts/tables';
import { copies } from '../cards/tables';

/** An offer is void when one of its copies has left the player who was to give it. */
export const tradeStatus = pgEnum('trade_status', [
  'open',
  'accepted',
  'declined',
  'countered',
  'withdrawn',
  'expired',
  'void',
]);

/** Only an offer's status ever changes. A counter-offer is a new row, so what is accepted is what was shown. */
export const trades = pgTable(
  'trades',
  {
    id: uuid().primaryKey().defaultRandom(),
    fromId: uuid()
      .notNull()
      .references(() => accounts.id),
    toId: uuid()
      .notNull()
      .references(() => accounts.id),
    requestId: uuid().notNull(),
    status: tradeStatus().notNull().default('open'),
    createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    unique('trades_request').on(table.fromId, table.requestId),
    index('trades_by_recipient').on(table.toId, table.createdAt),
    index('trades_open')
      .on(table.expiresAt)
      .where(sql`${table.status} = 'open'`),
    check('trades_two_players', sql`${table.fromId} <> ${table.toId}`),
  ],
);

export const tradeCopies = pgTable(
  'trade_copies',
  {
    tradeId: uuid()
      .notNull()
      .references(() => trades.id),
    copyId: uuid()
      .notNull()
      .references(() => copies.id),
    giverId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** The copy's `arrivals` when it was offered. If the copy leaves and comes back, the offer stays void. */
    arrivals: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tradeId, table.copyId] })],
);
