import { boolean, date, index, integer, jsonb, pgEnum, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { Earning } from '@/engine/collection';
import { accounts } from '@/server/modules/account/accounts/tables';

export const withheld = pgEnum('reward_withheld', [
  'no-rewards',
  'too-short',
  'same-opponent',
  'daily-limit',
  'bot-account',
]);

/** What each finished game paid each player, or why it paid nothing. */
export const gameRewards = pgTable(
  'game_rewards',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    gameId: text().notNull(),
    /** Null for a bot. */
    opponentId: uuid(),
    /** In UTC. */
    day: date().notNull(),
    won: boolean().notNull(),
    withheld: withheld(),
    lines: jsonb().$type<Earning[]>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.accountId, table.gameId] }),
    index('game_rewards_by_day').on(table.accountId, table.day),
  ],
);

export const questProgress = pgTable(
  'quest_progress',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    day: date().notNull(),
    quest: text().notNull(),
    progress: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.day, table.quest] })],
);
