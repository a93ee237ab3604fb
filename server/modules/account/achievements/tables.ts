import { pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { AchievementId } from '@/engine/honours';
import { accounts } from '../accounts/tables';

export const achievements = pgTable(
  'achievements',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    achievement: text().$type<AchievementId>().notNull(),
    /** The game that earned it, if one did. */
    gameId: text(),
    earnedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.achievement] })],
);
