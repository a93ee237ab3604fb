import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgEnum,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Move, Result, Seat, Setup } from '@/engine';
import { accounts } from '@/server/modules/account/accounts/tables';
import type { Clock } from './clock';
import { MODES, type RatingPool, type Terms } from './terms';

export const gameOutcome = pgEnum('game_outcome', ['win', 'loss', 'draw', 'aborted']);

const moment = () => timestamp({ withTimezone: true, precision: 3 });
const seat = () => smallint().$type<Seat>();

export const games = pgTable(
  'games',
  {
    id: text().primaryKey(),
    source: text().$type<Terms['source']>().notNull(),
    sourceId: text(),
    format: text().$type<Terms['format']>().notNull(),
    ratingPool: text().$type<RatingPool>(),
    rewards: boolean().notNull(),
    honours: boolean().notNull().default(true),
    noShow: text().$type<Terms['noShow']>().notNull(),
    pace: text().$type<Terms['pace']>().notNull(),
    /** Null in an untimed game, and in one by days. */
    clock: jsonb().$type<Clock>(),
    /** How many days a turn may take. */
    days: smallint(),
    /** Holds hidden cards. */
    setup: jsonb().$type<Setup>().notNull(),
    startedAt: moment().notNull().defaultNow(),
    endedAt: moment(),
    winner: seat(),
    reason: text().$type<Result['reason']>(),
    turns: integer(),
    /** `positionHash` of the final position. */
    hash: text(),
  },
  (table) => [
    check(
      'games_end_whole',
      sql`num_nulls(${table.endedAt}, ${table.reason}, ${table.turns}, ${table.hash}) in (0, 4)`,
    ),
    check('games_days_by_pace', sql`(${table.days} is not null) = (${table.pace} = 'days')`),
  ],
);

/** Selects a game's `Terms`. */
export const TERMS = {
  source: games.source,
  sourceId: games.sourceId,
  format: games.format,
  ratingPool: games.ratingPool,
  rewards: games.rewards,
  honours: games.honours,
  noShow: games.noShow,
  pace: games.pace,
};

const gameId = () =>
  text()
    .notNull()
    .references(() => games.id);

/** The log. Its primary key is the lock: of two writers at one position, one wins. */
export const moves = pgTable(
  'moves',
  {
    gameId: gameId(),
    /** Counts from 1. */
    seq: integer().notNull(),
    /** A seat, or null for the server. */
    author: seat(),
    command: jsonb().$type<Move['command']>().notNull(),
    madeAt: moment().notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.seq] }), check('moves_seq', sql`${table.seq} > 0`)],
);

/**
 * One player's side of a game. It repeats a few of the game's columns, so that a page of history is one index range.
 */
export const seats = pgTable(
  'seats',
  {
    gameId: gameId(),
    seat: seat().notNull(),
    accountId: uuid().references(() => accounts.id),
    botLevel: text(),
    /** The id of the character that a bot plays, in the campaign or a draft run. */
    character: text(),
    opponentId: uuid(),
    /** Not a foreign key: the game outlives the deck. */
    deckId: uuid(),
    deckName: text().notNull(),
    mode: text({ enum: MODES }).notNull(),
    endedAt: moment(),
    outcome: gameOutcome(),
    /** Once the game has been rated: the pool, the rating after it, and how far that moved. */
    ratingPool: text().$type<RatingPool>(),
    rating: integer(),
    ratingChange: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.seat] }),
    unique('seats_one_each').on(table.gameId, table.accountId),
    check('seats_seat', sql`${table.seat} in (0, 1)`),
    check('seats_person_or_bot', sql`num_nulls(${table.accountId}, ${table.botLevel}) = 1`),
    index('seats_history').on(table.accountId, table.endedAt, table.gameId),
    index('seats_by_outcome').on(table.accountId, table.outcome, table.endedAt, table.gameId),
    index('seats_by_mode').on(table.accountId, table.mode, table.endedAt, table.gameId),
    index('seats_by_deck').on(table.accountId, table.deckId, table.endedAt, table.gameId),
    index('seats_by_opponent').on(table.accountId, table.opponentId, table.endedAt, table.gameId),
    index('seats_rated')
      .on(table.accountId, table.ratingPool, table.endedAt)
      .where(sql`${table.ratingPool} is not null`),
  ],
);

/** A row for each game in progress, deleted when it ends. It is rewritten with each move that begins a turn. */
export const liveGames = pgTable('live_games', {
  gameId: gameId().primaryKey(),
  turn: integer().notNull(),
  active: seat().notNull(),
  /** When the active seat's turn and bank run out, in site time. */
  deadline: bigint({ mode: 'number' }).notNull(),
  /** Each seat's bank as its turn began. */
  bankMs0: integer('bank_ms_0').notNull(),
  bankMs1: integer('bank_ms_1').notNull(),
  offerSeat: seat(),
  offerTurn: integer(),
  offerDeclined: boolean().notNull().default(false),
  /** In a game by days, the last turn that its players have been told of. */
  toldTurn: integer(),
});

export const queueMode = pgEnum('queue_mode', ['ranked', 'casual']);

/** What an account is busy with: a queue ticket or a live game. The primary key allows it only one at a time. */
export const engagements = pgTable(
  'engagements',
  {
    accountId: uuid()
      .primaryKey()
      .references(() => accounts.id),
    gameId: text().references(() => games.id),
    mode: queueMode(),
    deckId: uuid(),
    lastOpponentId: uuid(),
    /** Whether the ticket's owner had a socket open when they last asked after it. A script may have none. */
    hadSocket: boolean().notNull().default(false),
    /** In site time, as is `seenAt`. */
    joinedAt: bigint({ mode: 'number' }),
    seenAt: bigint({ mode: 'number' }),
  },
  (table) => [
    index('engagements_by_game').on(table.gameId),
    check(
      'engagements_ticket_or_game',
      sql`num_nulls(${table.mode}, ${table.deckId}, ${table.joinedAt}, ${table.seenAt})
        = case when ${table.gameId} is null then 0 else 4 end`,
    ),
  ],
);

/** A row for each ended game whose late endings have yet to be applied. */
export const lateEndings = pgTable('late_endings', {
  gameId: gameId().primaryKey(),
  /** By the name of the late ending. */
  notes: jsonb().$type<Record<string, unknown>>().notNull(),
});
