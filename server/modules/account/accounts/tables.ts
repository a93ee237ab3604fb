import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  pgEnum,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { CardBackId, PortraitId } from '@/engine/honours';

/** Each role may do all that the roles before it may. */
export const ROLES = ['player', 'moderator', 'host'] as const;
export type Role = (typeof ROLES)[number];

export const accountStatus = pgEnum('account_status', ['active', 'banned', 'deleted']);

export const accounts = pgTable(
  'accounts',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** As it is shown. A bot's or a guest's begins with its label, so that no page or file can show one without the other. */
    name: text().notNull(),
    /** Whether a program plays it. This is chosen at sign-up, for good. */
    bot: boolean().notNull().default(false),
    /** Whether it was made with one tap, and has not signed up yet. */
    guest: boolean().notNull().default(false),
    /** When a guest was last here, to within a day. */
    guestSeenAt: timestamp({ withTimezone: true }),
    /** The name without case. A deleted account has none, which frees the name. */
    nameKey: text().unique('accounts_name_key'),
    /** How the name looks. Names from release 0.1 may share one. */
    nameShape: text(),
    /**
     * The keys of names that the staff have changed. They still work for signing in, as the player may not know yet.
     */
    formerNameKeys: text().array().notNull().default([]),
    passwordHash: text(),
    /** Null after a new password, until its owner is given a new code. */
    recoveryHash: text(),
    /** A session is good while it carries this number. */
    sessionVersion: integer().notNull().default(1),
    status: accountStatus().notNull().default('active'),
    role: text().$type<Role>().notNull().default('player'),
    privateHistory: boolean().notNull().default(false),
    /** These are null until the player chooses. */
    portrait: text().$type<PortraitId>(),
    cardBack: text().$type<CardBackId>(),
    /** The newest version of the rules that the player has been told of. */
    rulesSeen: integer().notNull().default(1),
    createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    index('accounts_by_shape').on(table.nameShape),
    index('accounts_by_former_name').using('gin', table.formerNameKeys),
    check(
      'accounts_bots_labelled',
      sql`not ${table.bot} or ${table.status} = 'deleted' or starts_with(${table.name}, '[BOT] ')`,
    ),
    index('accounts_of_guests')
      .on(table.guestSeenAt)
      .where(sql`${table.guestSeenAt} is not null`),
    check(
      'accounts_guests_labelled',
      sql`not ${table.guest} or ${table.status} = 'deleted' or starts_with(${table.name}, '[Guest] ')`,
    ),
    check('accounts_only_guests_lapse', sql`${table.guest} or ${table.guestSeenAt} is null`),
    check('accounts_named_until_deleted', sql`(${table.nameKey} is null) = (${table.status} = 'deleted')`),
  ],
);

/** Sessions that were signed out of, until their cookies have expired. */
export const endedSessions = pgTable('ended_sessions', {
  id: uuid().primaryKey(),
  endedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
});

/** The accounts on other sites that sign a player in. */
export const identities = pgTable(
  'identities',
  {
    issuer: text().notNull(),
    /** A hash of the other site's id for the player, which may be an email address. */
    subject: text().notNull(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    linkedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    primaryKey({ columns: [table.issuer, table.subject] }),
    unique('identities_one_each').on(table.accountId, table.issuer),
  ],
);
