import { sql } from 'drizzle-orm';
import { bigint, boolean, check, index, pgEnum, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';
import { games } from './tables';

export const queueMode = pgEnum('queue_mode', ['ranked', 'casual']);

/** An account's ticket in a queue, or its live game. The primary key allows it one of them, once. */
export const engagements = pgTable(
  'engagements',
  {
    accountId: uuid()
      .primaryKey()
      .references(() => accounts.id),
    gameId: text().references(() => games.id),
    mode: queueMode(),
    deckId: uuid(),
    lastOpponentId: uuid(),
    /** Whether the ticket's owner had a socket open when they last asked after it. A script may have none. */
    hadSocket: boolean().notNull().default(false),
    /** In site time, as is `seenAt`. */
    joinedAt: bigint({ mode: 'number' }),
    seenAt: bigint({ mode: 'number' }),
  },
  (table) => [
    index('engagements_by_game').on(table.gameId),
    check(
      'engagements_ticket_or_game',
      sql`num_nulls(${table.mode}, ${table.deckId}, ${table.joinedAt}, ${table.seenAt})
        = case when ${table.gameId} is null then 0 else 4 end`,
    ),
  ],
);
