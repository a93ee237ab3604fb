import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';

export const decks = pgTable(
  'decks',
  {
    id: uuid().primaryKey().defaultRandom(),
    ownerId: uuid()
      .notNull()
      .references(() => accounts.id),
    name: text().notNull(),
    cards: text().array().notNull(),
  },
  (table) => [index('decks_by_owner').on(table.ownerId)],
);
