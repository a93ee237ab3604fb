import { and, desc, eq, inArray, isNotNull, notExists, sql } from 'drizzle-orm';
import type { Seat } from '@/engine';
import { findRung } from '@/engine/solo';
import { accounts, ANONYMOUS, type Looks } from '@/server/modules/account';
import { only, type Queries } from '@/server/platform/db';
import {
  botName,
  type GameCache,
  games,
  type GameSoFar,
  gameSoFar,
  liveGames,
  type Mode,
  modeOf,
  seats,
  TERMS,
} from '../games';
import { ratingOf, ratings } from '../ratings';

export interface GamePlayer {
  name: string;
  botLevel: string | null;
  /** The id of the character that a bot plays. */
  character: string | null;
  portrait: Looks['portrait'];
  cardBack: Looks['cardBack'];
  /** Whether `name` leads to a profile. */
  hasProfile: boolean;
  rating: number | null;
  provisional: boolean;
  ratingChange: number | null;
  /** Told only to the player in this seat. */
  deckId: string | null;
}

function selectPlayers(db: Queries, gameIds: string[]) {
  const { name, status, privateHistory, portrait, cardBack } = accounts;
  const pool = sql`case when ${accounts.bot} then 'bots' when ${games.source} = 'ladder' then 'solo'
    when ${games.pace} = 'days' then 'days' else 'live' end`;
  return db
    .select({
      seat: seats,
      account: { name, status, privateHistory, portrait, cardBack },
      rating: ratings.rating,
      provisional: ratings.provisional,
    })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .leftJoin(accounts, eq(accounts.id, seats.accountId))
    .leftJoin(ratings, ratingOf(seats.accountId, pool))
    .where(inArray(seats.gameId, gameIds))
    .orderBy(seats.seat);
}
type SeatRow = Awaited<ReturnType<typeof selectPlayers>>[number];

/** A player with a private history is named to their opponent, and to nobody else. */
function describe({ seat, account, rating, provisional }: SeatRow, viewer: Seat | null): GamePlayer {
  const { botLevel, character } = seat;
  const unnamed = {
    botLevel,
    character,
    portrait: null,
    cardBack: null,
    hasProfile: false,
    rating: null,
    provisional: false,
    ratingChange: null,
  };
  if (!account) return { ...unnamed, name: botName(seat), rating: findRung(character)?.rating ?? null, deckId: null };
  if (account.privateHistory && viewer === null) return { ...unnamed, name: ANONYMOUS, deckId: null };
  return {
    name: account.name,
    botLevel: null,
    character: null,
    portrait: account.portrait,
    cardBack: account.cardBack,
    hasProfile: account.status === 'active',
    rating: seat.rating ?? rating,
    provisional: provisional ?? true,
    ratingChange: seat.ratingChange,
    deckId: viewer === seat.seat ? seat.deckId : null,
  };
}

function bothSeats(rows: SeatRow[], viewer: Seat | null): [GamePlayer, GamePlayer] {
  return [describe(only(rows), viewer), describe(only(rows.slice(1)), viewer)];
}

export async function playersOf(db: Queries, gameId: string, viewer: Seat | null): Promise<[GamePlayer, GamePlayer]> {
  return bothSeats(await selectPlayers(db, [gameId]), viewer);
}

export interface GameReport extends GameSoFar {
  players: [GamePlayer, GamePlayer];
}

export async function reportGame(
  services: { db: Queries; games: GameCache },
  accountId: string | undefined,
  gameId: string,
): Promise<GameReport> {
  const game = gameSoFar(await services.games.fresh(gameId), accountId);
  return { ...game, players: await playersOf(services.db, gameId, game.seat) };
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
  const bots = db
    .select()
    .from(seats)
    .where(and(eq(seats.gameId, games.id), isNotNull(seats.botLevel)));
  const listed = await db
    .select({ id: games.id, terms: TERMS, turn: liveGames.turn })
    .from(liveGames)
    .innerJoin(games, eq(games.id, liveGames.gameId))
    .where(and(eq(games.pace, 'live'), notExists(bots)))
    .orderBy(desc(games.startedAt))
    .limit(LISTED_GAMES);
  const rows = await selectPlayers(
    db,
    listed.map(({ id }) => id),
  );
  const playersIn = (id: string) => rows.filter(({ seat }) => seat.gameId === id);
  return listed.map(({ id, terms, turn }) => ({
    id,
    mode: modeOf(terms),
    turn,
    players: bothSeats(playersIn(id), null),
  }));
}
