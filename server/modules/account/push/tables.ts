import { sql } from 'drizzle-orm';
import { bigint, boolean, check, index, integer, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';

/** The site's own VAPID keys, made when they are first needed. Subscriptions are void without them. */
export const pushKeys = pgTable(
  'push_keys',
  { singleton: boolean().primaryKey().default(true), publicKey: text().notNull(), privateKey: text().notNull() },
  (table) => [check('push_keys_one_row', sql`${table.singleton}`)],
);

/** A browser that has asked for notices. */
export const pushSubscriptions = pgTable(
  'push_subscriptions',
  {
    endpoint: text().primaryKey(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** It lapses when the account's sessions end, as on a new password. */
    sessionVersion: integer().notNull(),
    keys: jsonb().$type<{ p256dh: string; auth: string }>().notNull(),
    /** The site's address in the page that subscribed, if it was https. */
    origin: text(),
    createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index('push_subscriptions_by_account').on(table.accountId)],
);

/** What waits to be sent, so that no request ever waits for a push service. */
export const pushQueue = pgTable('push_queue', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  endpoint: text()
    .notNull()
    .references(() => pushSubscriptions.endpoint, { onDelete: 'cascade' }),
  text: text().notNull(),
  href: text().notNull(),
  urgent: boolean().notNull(),
  tries: integer().notNull().default(0),
  dueAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  /** After this it is of no use, and neither this server nor the push service keeps it. */
  expiresAt: timestamp({ withTimezone: true })
    .notNull()
    .default(sql`now() + interval '7 days'`),
});
