// What has changed for an account since a cursor.
import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import type { Command, Result, Seat, View } from '@/engine';
import {
  type GameCache,
  games,
  lastGame,
  liveGames,
  type Mode,
  playersOf,
  presentOf,
  seats,
} from '@/server/modules/game';
import type { Queries } from '@/server/platform/db';
import { type Challenge, MOST_CHALLENGES_SHOWN, ownChallenges } from '../challenges';
import type { Told } from './cursor';

/** A reader who has been away for more games than this gets the rest in the next answer. */
const MOST_GAMES = 100;

export type FeedEvent =
  | { type: 'challenge'; challenge: Challenge }
  | { type: 'challenge-closed'; id: string }
  | { type: 'game-started'; gameId: string; seat: Seat; mode: Mode; opponent: string }
  | { type: 'turn'; gameId: string; seq: number; view: View; legal: Command[] }
  | { type: 'game-ended'; gameId: string; seat: Seat; result: Result };

export interface FeedServices {
  db: Queries;
  games: GameCache;
}

/** A new reader is told of all that is open, and of no game that has ended already. */
export async function beginning(db: Queries, accountId: string): Promise<Told> {
  const last = await lastGame(db, accountId);
  return { challenges: [], games: [], ended: [last?.endedAt?.getTime() ?? 0, last?.gameId ?? ''] };
}

/** Ended games come first, oldest first. It is one statement, so a game that ends meanwhile is seen in one state. */
function readGames(db: Queries, accountId: string, { games: known, ended: [time, id] }: Told) {
  const endedSince = sql`(${seats.endedAt}, ${seats.gameId}) > (${new Date(time).toISOString()}, ${id})`;
  const { gameId, seat, mode, endedAt } = seats;
  return db
    .select({
      gameId,
      seat,
      mode,
      endedAt,
      winner: games.winner,
      reason: games.reason,
      active: liveGames.active,
      endedSince: sql<boolean>`${endedSince}`,
    })
    .from(seats)
    .innerJoin(games, eq(games.id, gameId))
    .leftJoin(liveGames, eq(liveGames.gameId, gameId))
    .where(
      and(
        eq(seats.accountId, accountId),
        or(
          isNull(endedAt),
          endedSince,
          inArray(
            gameId,
            known.map(([each]) => each),
          ),
        ),
      ),
    )
    .orderBy(endedAt, gameId)
    .limit(MOST_GAMES);
}

async function lookAtGames(services: FeedServices, accountId: string, told: Told, repeat: boolean) {
  const rows = await readGames(services.db, accountId, told);
  const known = new Map(told.games);
  const unfinished = new Map(rows.length === MOST_GAMES ? known : []);
  const events: FeedEvent[] = [];
  let { ended } = told;
  for (const { gameId, seat, mode, endedAt, endedSince, winner, reason, active } of rows) {
    if (!known.has(gameId)) {
      const [first, second] = await playersOf(services.db, gameId, seat);
      events.push({ type: 'game-started', gameId, seat, mode, opponent: (seat === 0 ? second : first).name });
    }
    if (endedAt && reason) {
      events.push({ type: 'game-ended', gameId, seat, result: { winner, reason } });
      unfinished.delete(gameId);
      if (endedSince) ended = [endedAt.getTime(), gameId];
      continue;
    }
    unfinished.set(gameId, known.get(gameId) ?? -1);
    if (active !== seat) continue;
    const { seq, view, legal } = presentOf(await services.games.fresh(gameId), accountId);
    if (legal.length > 0 && (repeat || seq !== known.get(gameId)))
      events.push({ type: 'turn', gameId, seq, view, legal });
    unfinished.set(gameId, seq);
  }
  return { events, games: [...unfinished], ended };
}

/** If there are more than one list holds, those that were told keep their places, and the others wait for one. */
async function openChallenges(db: Queries, accountId: string, told: string[]): Promise<Challenge[]> {
  const newest = await ownChallenges(db, accountId);
  if (newest.length < MOST_CHALLENGES_SHOWN) return newest;
  const untold = newest.filter(({ id }) => !told.includes(id));
  return [...(await ownChallenges(db, accountId, told)), ...untold].slice(0, MOST_CHALLENGES_SHOWN);
}

/** With `repeat`, a challenge or a turn that still awaits the account is told again. */
export async function look(
  services: FeedServices,
  accountId: string,
  told: Told,
  repeat = false,
): Promise<{ events: FeedEvent[]; told: Told }> {
  const open = await openChallenges(services.db, accountId, told.challenges);
  const challenges = open.map(({ id }) => id);
  const closed = told.challenges.filter((id) => !challenges.includes(id));
  const received = open.filter(({ id, mine }) => !mine && (repeat || !told.challenges.includes(id)));
  const { events, ...rest } = await lookAtGames(services, accountId, told, repeat);
  return {
    events: [
      ...closed.map((id): FeedEvent => ({ type: 'challenge-closed', id })),
      ...events,
      ...received.map((challenge): FeedEvent => ({ type: 'challenge', challenge })),
    ],
    told: { challenges, ...rest },
  };
}
