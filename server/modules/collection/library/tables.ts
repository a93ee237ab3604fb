import { bigint, index, pgTable, text, timestamp, unique, uuid } from 'drizzle-orm/pg-core';
import type { School } from '@/engine';
import { accounts } from '@/server/modules/account/accounts/tables';

/** A deck as it was when its author published it. */
export const publishedDecks = pgTable(
  'published_decks',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    authorId: uuid()
      .notNull()
      .references(() => accounts.id),
    name: text().notNull(),
    code: text().notNull(),
    cards: text().array().notNull(),
    sorcerer: text().$type<School>().notNull(),
    publishedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    unique('published_decks_once').on(table.authorId, table.code),
    index('published_decks_by_code').on(table.code),
  ],
);
