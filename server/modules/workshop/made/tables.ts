import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { MadeCard } from '@/engine/made';
import { accounts } from '@/server/modules/account/accounts/tables';

const account = () =>
  uuid()
    .notNull()
    .references(() => accounts.id);
const createdAt = () => timestamp({ withTimezone: true }).notNull().defaultNow();

export const madeCards = pgTable(
  'made_cards',
  {
    /** The card's id, which is also its link. The author's browser generates it, so that an unsaved draft has one. */
    id: text().primaryKey(),
    authorId: account(),
    card: jsonb().$type<MadeCard>().notNull(),
    /** Goes up with every change, so that a save made from an older card can be refused. */
    version: integer().notNull().default(1),
    /** The made card that it began as. Not a foreign key: that may go. */
    remixOf: text(),
    /** Null unless it is in the gallery. */
    publishedAt: timestamp({ withTimezone: true }),
    /** Whether a moderator removed the card. Then only its author can see it. */
    removed: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [
    index('made_cards_by_author').on(table.authorId),
    index('made_cards_published')
      .on(table.publishedAt)
      .where(sql`${table.publishedAt} is not null`),
  ],
);

export const cardLikes = pgTable(
  'card_likes',
  {
    cardId: text()
      .notNull()
      .references(() => madeCards.id, { onDelete: 'cascade' }),
    accountId: account(),
  },
  (table) => [primaryKey({ columns: [table.cardId, table.accountId] })],
);

export const madeSets = pgTable(
  'made_sets',
  {
    id: uuid().primaryKey(),
    authorId: account(),
    name: text().notNull(),
    /** The set's cards. Ids of cards that have since been deleted are ignored. */
    cardIds: text().array().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index('made_sets_by_author').on(table.authorId)],
);
