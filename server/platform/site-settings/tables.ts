import { sql } from 'drizzle-orm';
import { boolean, check, pgTable, text } from 'drizzle-orm/pg-core';

/** It has no row until a host changes something. */
export const siteSettings = pgTable(
  'house_rules',
  {
    singleton: boolean().primaryKey().default(true),
    siteName: text().notNull().default(''),
    announcement: text().notNull().default(''),
    inviteCode: text().notNull().default(''),
    gallery: boolean().notNull().default(true),
    membersOnly: boolean().notNull().default(false),
    guests: boolean().notNull().default(true),
  },
  (table) => [check('house_rules_one_row', sql`${table.singleton}`)],
);
