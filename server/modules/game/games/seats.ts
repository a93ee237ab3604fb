import { and, desc, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { CHARACTERS } from '@/engine/solo';
import { asJson, execute, only, type Queries, type Transaction } from '@/server/platform/db';
import { games, liveGames, seats } from './tables';
import type { RatingPool, Terms } from './terms';

export interface BotSeat {
  botLevel: string | null;
  character: string | null;
}

export function botName({ botLevel, character }: BotSeat): string {
  const level = botLevel ?? '';
  return CHARACTERS.find(({ id }) => id === character)?.name ?? `${level.charAt(0).toUpperCase()}${level.slice(1)} bot`;
}

/** An account's games that have not ended, at any pace. */
export function unfinishedGames(
  db: Queries,
  accountId: string,
): Promise<({ id: string } & Pick<Terms, 'source' | 'sourceId'>)[]> {
  return db
    .select({ id: games.id, source: games.source, sourceId: games.sourceId })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(and(eq(seats.accountId, accountId), isNull(seats.endedAt)));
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

/** The game that this account finished last, if any. A bot opponent has no id. */
export async function lastGame(
  db: Queries,
  accountId: string,
): Promise<Pick<typeof seats.$inferSelect, 'gameId' | 'opponentId' | 'endedAt'> | undefined> {
  const [last] = await db
    .select({ gameId: seats.gameId, opponentId: seats.opponentId, endedAt: seats.endedAt })
    .from(seats)
    .where(and(eq(seats.accountId, accountId), isNotNull(seats.endedAt)))
    .orderBy(desc(seats.endedAt), desc(seats.gameId))
    .limit(1);
  return last;
}

/** An account's wins less its losses against one opponent, in rated games since `since`. */
export async function leadOver(
  db: Queries,
  { accountId, opponentId, pool, since }: { accountId: string; opponentId: string; pool: RatingPool; since: Date },
): Promise<number> {
  const rows = await execute<{ lead: number }>(
    db,
    sql`select (count(*) filter (where own.outcome = 'win') - count(*) filter (where own.outcome = 'loss'))::int as lead
      from seats own join seats other on other.game_id = own.game_id and other.seat <> own.seat
      where own.account_id = ${accountId} and own.opponent_id = ${opponentId} and own.ended_at > ${since.toISOString()}
        and own.rating_pool = ${pool} and other.rating_pool = ${pool}`,
  );
  return only(rows).lead;
}

/** Erases an account's deck names from its games: all of them on deletion, or only `name` for a moderator. */
export async function eraseDeckNames(db: Queries, accountId: string, name?: string): Promise<void> {
  await db
    .update(seats)
    .set({ deckName: 'A deck' })
    .where(and(eq(seats.accountId, accountId), name === undefined ? undefined : eq(seats.deckName, name)));
}

export interface RatingChange {
  accountId: string;
  rating: number;
  ratingChange: number;
}

/** Keeps what a game did to its players' ratings, for their histories. */
export async function noteRatings(
  tx: Transaction,
  gameId: string,
  pool: RatingPool,
  changes: RatingChange[],
): Promise<void> {
  await tx.execute(sql`update seats set rating_pool = ${pool}, rating = change.rating, rating_change = change."ratingChange"
    from json_to_recordset(${asJson(changes)}) as change("accountId" uuid, rating integer, "ratingChange" integer)
    where game_id = ${gameId} and account_id = change."accountId"`);
}

export interface Gain {
  pool: RatingPool;
  gain: number;
}

/** Cancels the rating that an account has gained from one opponent, and returns those gains. */
export function voidGains(tx: Transaction, accountId: string, opponentId: string): Promise<Gain[]> {
  return execute<Gain>(
    tx,
    sql`update seats set rating_change = 0 from seats as before
      where (before.game_id, before.seat) = (seats.game_id, seats.seat)
        and seats.account_id = ${accountId} and seats.opponent_id = ${opponentId} and seats.rating_change > 0
      returning seats.rating_pool as pool, before.rating_change as gain`,
  );
}
