import { boolean, doublePrecision, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { Mark } from '@/engine/puzzles';
import { accounts } from '@/server/modules/account/accounts/tables';

/** An account has a row from the first puzzle that the stream deals it. */
export const puzzleSolvers = pgTable('puzzle_solvers', {
  accountId: uuid()
    .primaryKey()
    .references(() => accounts.id),
  mu: doublePrecision().notNull(),
  sigma: doublePrecision().notNull(),
  /** The puzzle that awaits its first try. No other is rated, and no other is dealt until then. */
  dealt: text(),
});

/** A puzzle has a row from its first rated try. Until then it has the stock's estimate. */
export const puzzleRatings = pgTable('puzzle_ratings', {
  puzzleId: text().primaryKey(),
  mu: doublePrecision().notNull(),
  sigma: doublePrecision().notNull(),
});

/** The key is what makes only a first try count. */
export const puzzleFirstTries = pgTable(
  'puzzle_first_tries',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    puzzleId: text().notNull(),
    solved: boolean().notNull(),
    /** The change in the account's rating. Null if the stream had not dealt the puzzle. */
    change: integer(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.puzzleId] })],
);

export const puzzleDays = pgTable(
  'puzzle_days',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** The daily puzzle's number. */
    number: integer().notNull(),
    marks: jsonb().$type<Mark[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.number] })],
);
