import { and, desc, eq, inArray, isNotNull, ne, sql } from 'drizzle-orm';
import type { Seat } from '@/engine';
import { accounts, ANONYMOUS } from '../accounts';
import { only, type Queries } from '../../platform/db';
import type { Mode } from './finished';
import { ratings } from '../ratings';
import { games, liveGames, seats } from './tables';

export interface GamePlayer {
  name: string;
  botLevel: string | null;
  /** Whether `name` leads to a profile. */
  hasProfile: boolean;
  rating: number | null;
  provisional: boolean;
  ratingChange: number | null;
  /** Told only to the player in this seat. */
  deckId: string | null;
}

function selectPlayers(db: Queries, gameIds: string[]) {
  return db
    .select({
      seat: seats,
      account: { name: accounts.name, status: accounts.status, privateHistory: accounts.privateHistory },
      rating: ratings.rating,
      provisional: ratings.provisional,
    })
    .from(seats)
    .leftJoin(accounts, eq(accounts.id, seats.accountId))
    .leftJoin(ratings, eq(ratings.accountId, seats.accountId))
    .where(inArray(seats.gameId, gameIds))
    .orderBy(seats.seat);
}
type Row = Awaited<ReturnType<typeof selectPlayers>>[number];

/** A player with a private history is named to their opponent, and to nobody else. */
function describe({ seat, account, rating, provisional }: Row, viewer: Seat | null): GamePlayer {
  const unnamed = { botLevel: seat.botLevel, hasProfile: false, rating: null, provisional: false, ratingChange: null };
  if (!account) return { ...unnamed, name: botName(seat.botLevel ?? ''), deckId: null };
  if (account.privateHistory && viewer === null) return { ...unnamed, name: ANONYMOUS, deckId: null };
  return {
    name: account.name,
    botLevel: null,
    hasProfile: account.status === 'active',
    rating: seat.rating ?? rating,
    provisional: provisional ?? true,
    ratingChange: seat.ratingChange,
    deckId: viewer === seat.seat ? seat.deckId : null,
  };
}

export function botName(level: string): string {
  return `${level.charAt(0).toUpperCase()}${level.slice(1)} bot`;
}

function bothSeats(rows: Row[], viewer: Seat | null): [GamePlayer, GamePlayer] {
  return [describe(only(rows), viewer), describe(only(rows.slice(1)), viewer)];
}

export async function playersOf(db: Queries, gameId: string, viewer: Seat | null): Promise<[GamePlayer, GamePlayer]> {
  return bothSeats(await selectPlayers(db, [gameId]), viewer);
}

const LISTED_GAMES = 20;

export interface ListedGame {
  id: string;
  mode: Mode;
  turn: number;
  players: [GamePlayer, GamePlayer];
}

/** The newest live games between people, for spectators. */
export async function listLiveGames(db: Queries): Promise<ListedGame[]> {
  const listed = await db
    .select({ id: games.id, mode: games.mode, turn: liveGames.turn })
    .from(liveGames)
    .innerJoin(games, eq(games.id, liveGames.gameId))
    .where(ne(games.mode, 'bot'))
    .orderBy(desc(games.startedAt))
    .limit(LISTED_GAMES);
  const rows = await selectPlayers(
    db,
    listed.map(({ id }) => id),
  );
  const playersIn = (id: string) => rows.filter(({ seat }) => seat.gameId === id);
  return listed.map((game) => ({ ...game, players: bothSeats(playersIn(game.id), null) }));
}

/** The live games in which a bot is to move. */
export async function gamesAwaitingBots(db: Queries): Promise<string[]> {
  const rows = await db
    .select({ id: liveGames.gameId })
    .from(liveGames)
    .innerJoin(seats, and(eq(seats.gameId, liveGames.gameId), eq(seats.seat, liveGames.active)))
    .where(isNotNull(seats.botLevel));
  return rows.map(({ id }) => id);
}

/** Whom this account played last, if anyone. */
export async function lastOpponent(db: Queries, accountId: string): Promise<string | null> {
  const [last] = await db
    .select({ id: seats.opponentId })
    .from(seats)
    .where(and(eq(seats.accountId, accountId), isNotNull(seats.endedAt)))
    .orderBy(desc(seats.endedAt))
    .limit(1);
  return last?.id ?? null;
}

/** A deck's name is its owner's own words, so it goes with their account. */
export async function eraseDeckNames(db: Queries, accountId: string): Promise<void> {
  await db.update(seats).set({ deckName: 'A deck' }).where(eq(seats.accountId, accountId));
}

const CHARTED_GAMES = 200;

/** An account's rating after each of its latest ranked games, oldest first. */
export async function ratingTrail(db: Queries, accountId: string): Promise<{ at: string; rating: number }[]> {
  const rows = await db
    .select({ at: sql`${seats.endedAt}`.mapWith(games.startedAt), rating: sql<number>`${seats.rating}` })
    .from(seats)
    .where(and(eq(seats.accountId, accountId), eq(seats.mode, 'ranked'), isNotNull(seats.rating)))
    .orderBy(desc(seats.endedAt))
    .limit(CHARTED_GAMES);
  return rows.reverse().map(({ at, rating }) => ({ at: at.toISOString(), rating }));
}
