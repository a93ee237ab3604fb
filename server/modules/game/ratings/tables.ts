import { boolean, doublePrecision, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@/server/modules/account/accounts/tables';
import type { RatingPool } from '../games';

/** An account has a row in a pool from its first game there on. */
export const ratings = pgTable(
  'ratings',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    pool: text().$type<RatingPool>().notNull(),
    mu: doublePrecision().notNull(),
    sigma: doublePrecision().notNull(),
    /** What is shown: `mu`, rounded. */
    rating: integer().notNull(),
    provisional: boolean().notNull(),
    games: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.accountId, table.pool] }),
    index('ratings_leaderboard').on(table.pool, table.provisional, table.rating.desc().nullsFirst(), table.accountId),
  ],
);
