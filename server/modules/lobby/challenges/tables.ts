import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  jsonb,
  pgEnum,
  pgTable,
  smallint,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Seat } from '@/engine';
import type { FormatId } from '@/engine/collection';
import type { MadeSet } from '@/engine/made';
import { accounts } from '@/server/modules/account/accounts/tables';
import type { Clock } from '@/server/modules/game';
import { games } from '@/server/modules/game/games/tables';

export const challengeStatus = pgEnum('challenge_status', ['open', 'accepted', 'declined', 'withdrawn', 'expired']);

export const challenges = pgTable(
  'challenges',
  {
    id: text().primaryKey(),
    challengerId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** Null if whoever has the link may accept. */
    challengedId: uuid().references(() => accounts.id),
    /** Whether the lobby shows it. */
    listed: boolean().notNull(),
    deckId: uuid().notNull(),
    clock: jsonb().$type<Clock>(),
    /** How many days a turn may take, if the game is to be by days. */
    days: smallint(),
    /** Whether the challenger asks for a rated game. */
    rated: boolean().notNull().default(false),
    format: text().$type<FormatId>().notNull(),
    /** A player's set, as it was when the challenge was sent. */
    set: jsonb().$type<MadeSet>(),
    /** The cards of it that the challenger plays. They are hidden cards. */
    made: text().array().notNull().default([]),
    rematchOf: text().references(() => games.id),
    /** Null if seats are drawn. */
    challengerSeat: smallint().$type<Seat>(),
    status: challengeStatus().notNull().default('open'),
    /** Whether the challenger has been told that someone waited for them. */
    awaited: boolean().notNull().default(false),
    gameId: text().references(() => games.id),
    requestId: uuid(),
    sentAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    unique('challenges_once').on(table.challengerId, table.requestId),
    index('challenges_received').on(table.challengedId),
    check('challenges_one_limit', sql`${table.clock} is null or ${table.days} is null`),
    check('challenges_not_oneself', sql`${table.challengerId} <> ${table.challengedId}`),
    check('challenges_game_once_accepted', sql`(${table.gameId} is not null) = (${table.status} = 'accepted')`),
  ],
);
