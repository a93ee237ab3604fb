import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@/server/modules/account/accounts/tables';

/** An account has a row in a season from its first rated live game there. */
export const seasonScores = pgTable(
  'season_scores',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** A month in UTC, such as `2026-12`. */
    season: text().notNull(),
    points: integer().notNull(),
    games: integer().notNull(),
    closed: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.accountId, table.season] }),
    index('season_scores_by_season').on(table.season),
    check('season_scores_not_negative', sql`${table.points} >= 0`),
  ],
);

/** What each rated live game did to each player's points. */
export const seasonGames = pgTable(
  'season_games',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    gameId: text().notNull(),
    season: text().notNull(),
    opponentId: uuid().notNull(),
    change: integer().notNull(),
    /** Whether the change was cut by the limit on points from one opponent. */
    capped: boolean().notNull(),
    /** The player's points after it. Null for a game from before this table, whose total was not kept. */
    points: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.accountId, table.gameId] }),
    index('season_games_by_opponent').on(table.accountId, table.opponentId, table.season),
  ],
);
