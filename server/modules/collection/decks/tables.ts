import { sql } from 'drizzle-orm';
import { check, integer, pgTable, text, timestamp, unique, uuid } from 'drizzle-orm/pg-core';
import type { School } from '@/engine';
import { accounts } from '@/server/modules/account/accounts/tables';

export const decks = pgTable(
  'decks',
  {
    id: uuid().primaryKey().defaultRandom(),
    ownerId: uuid()
      .notNull()
      .references(() => accounts.id),
    requestId: uuid().notNull().defaultRandom(),
    name: text().notNull(),
    /** Cards, not copies: one entry for each place in the deck. */
    cards: text().array().notNull(),
    /** Null for the school that most of its cards have. */
    sorcerer: text().$type<School>(),
    /** A save names the version that it changes, so that one tab can't overwrite another unseen. */
    version: integer().notNull().default(1),
    createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    unique('decks_request').on(table.ownerId, table.requestId),
    check('decks_bounded', sql`cardinality(${table.cards}) <= 60 and char_length(${table.name}) between 1 and 40`),
  ],
);

export const bannedCards = pgTable('banned_cards', {
  card: text().primaryKey(),
});
