import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  doublePrecision,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { CardId, Copy, School } from '@/engine';
import type { GameFormatId } from '@/engine/collection';
import type { Draft } from '@/engine/limited';
import type { MadeSet } from '@/engine/made';
import type { MatchOutcome, Plan, Stage, EntryStatus, MatchVerdict } from '@/engine/tournaments';
import { accounts } from '@/server/modules/account/accounts/tables';
import type { Clock } from '@/server/modules/game';
import { games } from '@/server/modules/game/games/tables';
import type { TournamentAct } from './acts';

const moment = () => timestamp({ withTimezone: true, precision: 3 });
/** A time on the tournament's own clock, which is site time less the tournament's pauses. */
const tournamentTime = () => bigint({ mode: 'number' }).notNull().default(0);

export const tournaments = pgTable(
  'events',
  {
    id: text().primaryKey(),
    name: text().notNull(),
    organiserId: uuid()
      .notNull()
      .references(() => accounts.id),
    plan: jsonb().$type<Plan>().notNull(),
    format: text().$type<GameFormatId>().notNull(),
    /** Fixed at the start, so that a new version of the rules does not reach a tournament under way. */
    rulesVersion: integer(),
    /** A player's set, as it was when the tournament was made. */
    set: jsonb().$type<MadeSet>(),
    setAuthorId: uuid().references(() => accounts.id),
    clock: jsonb().$type<Clock>().notNull(),
    rated: boolean().notNull(),
    listed: boolean().notNull(),
    /** Whether bot accounts may enter. */
    bots: boolean().notNull().default(false),
    /** Whether those who are not on the site at the start sit out until they come. */
    checkIn: boolean().notNull(),
    listsOpen: boolean().notNull(),
    projectorKey: uuid().notNull().defaultRandom(),
    stage: text().$type<Stage>().notNull().default('open'),
    endsAt: tournamentTime(),
    /** In site time. Null unless it is paused. */
    pausedAt: bigint({ mode: 'number' }),
    pausedMs: bigint({ mode: 'number' }).notNull().default(0),
    createdAt: moment().notNull().defaultNow(),
    /** When it is to start by itself, and afterwards when it did start. */
    startsAt: moment(),
    endedAt: moment(),
    /** The host's prizes, in packs from first place down. Null until they are given. */
    prizes: jsonb().$type<number[]>(),
  },
  (table) => [
    index('events_by_end').on(table.endedAt),
    index('events_by_organiser').on(table.organiserId),
    check(
      'events_over_when_ended',
      sql`(${table.stage} in ('finished', 'cancelled')) = (${table.endedAt} is not null)`,
    ),
  ],
);

const eventId = () =>
  text()
    .notNull()
    .references(() => tournaments.id);

export const tournamentEntries = pgTable(
  'event_entries',
  {
    eventId: eventId(),
    player: integer().notNull(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** A random number that seeds a knockout, seats a draft, and is the last tie-break. */
    lot: doublePrecision().notNull(),
    status: text().$type<EntryStatus>().notNull().default('in'),
    /** Whether the account is banned. It is kept here, so that deleting the account does not win its place back. */
    banned: boolean().notNull().default(false),
    /** False only for old entries that an organiser made without the player's consent. Their games are unrated. */
    agreed: boolean().notNull().default(true),
    /** Not a foreign key: the entry outlives the deck. */
    deckId: uuid(),
    deckName: text().notNull(),
    /** `deck` and `pool` hold hidden cards. */
    deck: jsonb().$type<Copy[]>().notNull(),
    sorcerer: text().$type<School>(),
    pool: jsonb().$type<CardId[]>().notNull().default([]),
    /** Whether the deck is finished. */
    ready: boolean().notNull(),
    /** A latecomer may build until then. */
    buildBy: tournamentTime(),
    /** Once the tournament has finished. */
    place: integer(),
    /** What they have been paid, less what was taken back. */
    prizePacks: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.eventId, table.player] }),
    unique('event_entries_one_each').on(table.accountId, table.eventId),
  ],
);

/** The primary key lets a tournament invite a player once. */
export const tournamentInvitations = pgTable(
  'event_invitations',
  {
    eventId: eventId(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** Null while it waits. */
    accepted: boolean(),
    at: moment().notNull().defaultNow(),
  },
  (table) => [
    primaryKey({ columns: [table.eventId, table.accountId] }),
    index('event_invitations_by_account').on(table.accountId),
  ],
);

export const tournamentPasses = pgTable(
  'event_passes',
  {
    code: text().primaryKey(),
    eventId: eventId(),
    issuerId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** The hash of the site's invite code when the pass was issued. Changing the code voids the pass. */
    inviteHash: text().notNull(),
    uses: integer().notNull().default(0),
    expiresAt: moment().notNull(),
  },
  (table) => [index('event_passes_by_event').on(table.eventId)],
);

/** The primary key lets a round be paired once. */
export const tournamentMatches = pgTable(
  'event_matches',
  {
    eventId: eventId(),
    round: integer().notNull(),
    table: integer('table_number').notNull(),
    knockout: boolean().notNull(),
    first: integer().notNull(),
    /** Null for a bye. */
    second: integer(),
    verdict: jsonb().$type<MatchVerdict>(),
    since: tournamentTime(),
  },
  (table) => [
    primaryKey({ columns: [table.eventId, table.round, table.table] }),
    check('event_matches_two_players', sql`${table.first} <> ${table.second}`),
  ],
);

/** The primary key lets each game of a match be made once. */
export const tournamentGames = pgTable(
  'event_games',
  {
    eventId: text().notNull(),
    round: integer().notNull(),
    table: integer('table_number').notNull(),
    /** Counts from 1. */
    number: integer().notNull(),
    gameId: text()
      .notNull()
      .unique('event_games_game')
      .references(() => games.id),
    outcome: text().$type<MatchOutcome>(),
  },
  (table) => [
    primaryKey({ columns: [table.eventId, table.round, table.table, table.number] }),
    foreignKey({
      name: 'event_games_match',
      columns: [table.eventId, table.round, table.table],
      foreignColumns: [tournamentMatches.eventId, tournamentMatches.round, tournamentMatches.table],
    }),
  ],
);

/** A table of a draft. It is deleted when the draft is over. */
export const tournamentPods = pgTable(
  'event_pods',
  {
    eventId: eventId(),
    number: integer().notNull(),
    /** Holds hidden cards. */
    draft: jsonb().$type<Draft>().notNull(),
    pickBy: tournamentTime(),
  },
  (table) => [primaryKey({ columns: [table.eventId, table.number] })],
);

export const tournamentLog = pgTable(
  'event_log',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    eventId: eventId(),
    act: jsonb().$type<TournamentAct>().notNull(),
    at: moment().notNull().defaultNow(),
  },
  (table) => [index('event_log_by_event').on(table.eventId, table.id)],
);
