import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Transaction } from '@/server/platform/db';
import { type FinishedGame, isUncontested, leadOver, noteRatings, type RatingPool } from '../games';
import { type RatingSummary, standingOf, unratedIn } from './read';
import { isProvisional, partWay, type Skill, skillsAfter } from './skill';
import { ratings } from './tables';

const REMEMBERED_MS = 24 * 3600 * 1000;
const SCORES = { win: 1, draw: 0.5, loss: 0 };

function rated(accountId: string, before: RatingSummary, skill: Skill) {
  const { mu, sigma } = skill;
  const rating = Math.round(mu);
  const row = { accountId, mu, sigma, rating, provisional: isProvisional(skill), games: before.games + 1 };
  return { row, change: { accountId, rating, ratingChange: rating - before.rating } };
}

const REPLACE = {
  mu: sql`excluded.mu`,
  sigma: sql`excluded.sigma`,
  rating: sql`excluded.rating`,
  provisional: sql`excluded.provisional`,
  games: sql`excluded.games`,
};

async function store(
  tx: Transaction,
  gameId: string,
  pool: RatingPool,
  moved: ReturnType<typeof rated>[],
): Promise<void> {
  await tx
    .insert(ratings)
    .values(moved.map(({ row }) => ({ ...row, pool })))
    .onConflictDoUpdate({ target: [ratings.accountId, ratings.pool], set: REPLACE });
  await noteRatings(
    tx,
    gameId,
    pool,
    moved.map(({ change }) => change),
  );
}

/**
 * An ending handler: rates a game in its pool, if it has one. An uncontested game rates only its loser. Any other
 * game's weight halves for each win by which either player leads the other today. That applies whoever wins the game,
 * or a long evening would cost the better player points.
 */
export async function rateGame(tx: Transaction, game: FinishedGame): Promise<void> {
  const { id, terms, seats, endedAt } = game;
  const pool = terms.ratingPool;
  const [{ accountId: firstId, outcome }, { accountId: secondId }] = seats;
  if (pool === null || outcome === 'aborted' || firstId === null || secondId === null) return;
  const stored = await tx
    .select()
    .from(ratings)
    .where(and(inArray(ratings.accountId, [firstId, secondId]), eq(ratings.pool, pool)));
  const before = (playerId: string): RatingSummary & Skill =>
    stored.find(({ accountId }) => accountId === playerId) ?? unratedIn(pool);
  const [first, second] = [before(firstId), before(secondId)];
  const skills = skillsAfter(first, second, SCORES[outcome]);

  const uncontested = isUncontested(game);
  const since = new Date(endedAt.getTime() - REMEMBERED_MS);
  const lead = uncontested ? 0 : await leadOver(tx, { accountId: firstId, opponentId: secondId, pool, since });
  const share = 0.5 ** Math.abs(lead);
  const moved = [
    rated(firstId, first, partWay(first, skills[0], share)),
    rated(secondId, second, partWay(second, skills[1], share)),
  ].filter((_, seat) => !uncontested || seats[seat]?.outcome === 'loss');
  if (moved.length > 0) await store(tx, id, pool, moved);
}

/** Rates the one person in a rated game against a bot, whose own rating is known and never moves. */
export async function rateAgainstBot(
  tx: Transaction,
  { id, terms, seats }: FinishedGame,
  rating: number,
): Promise<void> {
  const { accountId, outcome } = seats[seats[0].accountId ? 0 : 1];
  if (!terms.ratingPool || !accountId || outcome === 'aborted') return;
  const before = await standingOf(tx, accountId, terms.ratingPool);
  const [skill] = skillsAfter(before, { mu: rating, sigma: 1 }, SCORES[outcome]);
  await store(tx, id, terms.ratingPool, [rated(accountId, before, skill)]);
}
