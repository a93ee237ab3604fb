import { and, desc, eq, type SQL, sql, type SQLWrapper } from 'drizzle-orm';
import { accounts, type Looks } from '@/server/modules/account';
import type { Queries } from '@/server/platform/db';
import { games, type RatingPool, seats } from '../games';
import { firstRatingIn, NEW_SKILL, type Skill } from './skill';
import { ratings } from './tables';

export interface RatingSummary {
  rating: number;
  provisional: boolean;
  games: number;
}

export function unratedIn(pool: RatingPool): RatingSummary & Skill {
  const rating = firstRatingIn(pool);
  return { ...NEW_SKILL, mu: rating, rating, provisional: true, games: 0 };
}

/** An SQL condition that picks an account's one row of `ratings` in a pool. */
export function ratingOf(accountId: string | SQLWrapper, pool: RatingPool | SQLWrapper = 'live'): SQL | undefined {
  return and(eq(ratings.accountId, accountId), eq(ratings.pool, pool));
}

/** The pool of the rating that stands beside an account's name. */
export const mainPoolOf = ({ bot }: { bot: boolean }): RatingPool => (bot ? 'bots' : 'live');

/** Joins a row of `accounts` to that rating. */
export const mainRating = ratingOf(accounts.id, sql`case when ${accounts.bot} then 'bots' else 'live' end`);

export async function standingOf(
  db: Queries,
  accountId: string,
  pool: RatingPool = 'live',
): Promise<RatingSummary & Skill> {
  const [row] = await db.select().from(ratings).where(ratingOf(accountId, pool));
  return row ?? unratedIn(pool);
}

const LEADERBOARD_SIZE = 100;

/** The best players. Provisional ratings come after all the settled ones, so that a lucky start tops nothing. */
export function leaderboard(
  db: Queries,
  pool: RatingPool = 'live',
  among?: SQL,
): Promise<(RatingSummary & Pick<Looks, 'portrait'> & { name: string })[]> {
  const { rating, provisional, games } = ratings;
  return db
    .select({ name: accounts.name, portrait: accounts.portrait, rating, provisional, games })
    .from(ratings)
    .innerJoin(accounts, and(eq(accounts.id, ratings.accountId), eq(accounts.status, 'active')))
    .where(and(eq(ratings.pool, pool), among))
    .orderBy(ratings.provisional, desc(ratings.rating), ratings.accountId)
    .limit(LEADERBOARD_SIZE);
}

const CHARTED_GAMES = 200;

/** An account's rating after each of its latest rated games, oldest first. */
export async function ratingTrail(
  db: Queries,
  accountId: string,
  pool: RatingPool = 'live',
): Promise<{ at: string; rating: number }[]> {
  const rows = await db
    .select({ at: sql`${seats.endedAt}`.mapWith(games.startedAt), rating: sql<number>`${seats.rating}` })
    .from(seats)
    .where(and(eq(seats.accountId, accountId), eq(seats.ratingPool, pool)))
    .orderBy(desc(seats.endedAt))
    .limit(CHARTED_GAMES);
  return rows.reverse().map(({ at, rating }) => ({ at: at.toISOString(), rating }));
}

export async function ratingSummary(db: Queries, accountId: string, pool: RatingPool): Promise<RatingSummary> {
  const { rating, provisional, games } = await standingOf(db, accountId, pool);
  return { rating, provisional, games };
}
