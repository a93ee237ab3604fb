// An account's games by days. All of this is read from rows, so that no game is loaded for the sake of a list.
import { and, eq, isNull, sql } from 'drizzle-orm';
import { accounts } from '@/server/modules/account';
import { execute, type Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { SITE_NOW } from '@/server/platform/site-clock';
import { OFFER_STANDS } from './log';
import { games, liveGames, seats } from './tables';

const MOST_GAMES_BY_DAYS = 20;

export interface GameByDays {
  id: string;
  opponent: string;
  turn: number;
  yourTurn: boolean;
  /** Of the present turn, whoever's it is. */
  remainingMs: number;
  days: number;
  rated: boolean;
  /** Whether the opponent's offer of a draw stands. */
  drawOffered: boolean;
}

/** Those that await the account come first, and the most urgent first of all. */
export function gamesByDays(db: Queries, accountId: string): Promise<GameByDays[]> {
  return db
    .select({
      id: games.id,
      opponent: accounts.name,
      turn: liveGames.turn,
      yourTurn: sql<boolean>`${liveGames.active} = ${seats.seat}`,
      remainingMs: sql<number>`greatest(0, ${liveGames.deadline} - ${SITE_NOW})`,
      days: sql<number>`${games.days}`,
      rated: sql<boolean>`${games.ratingPool} is not null`,
      drawOffered: sql<boolean>`(${OFFER_STANDS} and ${liveGames.offerSeat} <> ${seats.seat}) is true`,
    })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .innerJoin(liveGames, eq(liveGames.gameId, seats.gameId))
    .innerJoin(accounts, eq(accounts.id, seats.opponentId))
    .where(and(eq(seats.accountId, accountId), isNull(seats.endedAt), eq(games.pace, 'days')))
    .orderBy(sql`${liveGames.active} <> ${seats.seat}`, liveGames.deadline);
}

/** Refuses if one of these accounts has no room for another. The count holds only while they are locked. */
export async function refuseIfFull(db: Queries, accountIds: string[]): Promise<void> {
  for (const accountId of accountIds) {
    if ((await gamesByDays(db, accountId)).length < MOST_GAMES_BY_DAYS) continue;
    const who = accountIds.length > 1 ? 'One of you has' : 'You have';
    throw new Refusal(
      'CONFLICT',
      'too-many-games-by-days',
      `${who} ${MOST_GAMES_BY_DAYS} games by days already. One must end first.`,
      { most: MOST_GAMES_BY_DAYS },
    );
  }
}

export interface NewTurn {
  gameId: string;
  accountId: string;
  opponentId: string;
}

/** The turns by days that have begun since this was last called, by whichever server. */
export function takeNewTurns(db: Queries): Promise<NewTurn[]> {
  return execute<NewTurn>(
    db,
    sql`update live_games set told_turn = turn from seats
      where seats.game_id = live_games.game_id and seat = active
        and live_games.game_id in (select game_id from live_games where told_turn < turn for no key update skip locked)
      returning seats.game_id as "gameId", account_id as "accountId", opponent_id as "opponentId"`,
  );
}
