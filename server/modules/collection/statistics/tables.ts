import { sql } from 'drizzle-orm';
import { check, integer, pgTable, primaryKey, smallint, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { CardId, Seat } from '@/engine';
import { accounts } from '@/server/modules/account/accounts/tables';
import type { Mode } from '@/server/modules/game';

const outcomes = () => ({ wins: integer().notNull(), losses: integer().notNull(), draws: integer().notNull() });

/** A player's results with one deck, in one seat and mode. */
export const playerTallies = pgTable(
  'player_tallies',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** Not a foreign key: the record outlives the deck. */
    deckId: uuid(),
    mode: text().$type<Mode>().notNull(),
    seat: smallint().$type<Seat>().notNull(),
    /** As it was called when it was last played. */
    deckName: text().notNull(),
    ...outcomes(),
  },
  (table) => [
    unique('player_tallies_key').on(table.accountId, table.deckId, table.mode, table.seat).nullsNotDistinct(),
    check('player_tallies_seat', sql`${table.seat} in (0, 1)`),
  ],
);

/** Ranked games, by the result for the first seat. Each version of the rules is counted apart. */
export const rankedTallies = pgTable('ranked_tallies', { rulesVersion: integer().primaryKey(), ...outcomes() });

/** The results in ranked games of the decks that held a card. */
export const cardTallies = pgTable(
  'card_tallies',
  { rulesVersion: integer().notNull(), card: text().$type<CardId>().notNull(), ...outcomes() },
  (table) => [primaryKey({ columns: [table.rulesVersion, table.card] })],
);

/** The results between players of the decks nearest to two archetypes, for `deck`. Each game is in both directions. */
export const matchupTallies = pgTable(
  'matchup_tallies',
  { rulesVersion: integer().notNull(), deck: text().notNull(), against: text().notNull(), ...outcomes() },
  (table) => [primaryKey({ columns: [table.rulesVersion, table.deck, table.against] })],
);

/** The results between players of one list, by its code, while it was built in or published. Withdrawing it wipes no record. */
export const listTallies = pgTable(
  'list_tallies',
  { rulesVersion: integer().notNull(), code: text().notNull(), ...outcomes() },
  (table) => [primaryKey({ columns: [table.rulesVersion, table.code] })],
);
