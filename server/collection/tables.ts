import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';

export const copies = pgTable(
  'copies',
  {
    id: uuid().primaryKey().defaultRandom(),
    ownerId: uuid()
      .notNull()
      .references(() => accounts.id),
    card: text().notNull(),
  },
  (table) => [index('copies_by_owner').on(table.ownerId)],
);
