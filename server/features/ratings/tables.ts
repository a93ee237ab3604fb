import { boolean, doublePrecision, index, integer, pgTable, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';

/** An account has a row from its first ranked game on. */
export const ratings = pgTable(
  'ratings',
  {
    accountId: uuid()
      .primaryKey()
      .references(() => accounts.id),
    mu: doublePrecision().notNull(),
    sigma: doublePrecision().notNull(),
    /** What is shown: `mu`, rounded. */
    rating: integer().notNull(),
    provisional: boolean().notNull(),
    games: integer().notNull(),
  },
  (table) => [index('ratings_leaderboard').on(table.provisional, table.rating.desc().nullsFirst(), table.accountId)],
);
