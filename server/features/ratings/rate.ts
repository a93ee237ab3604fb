import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Transaction } from '../../platform/db';
import { type FinishedGame, noteRatings } from '../games';
import { type Standing, UNRATED } from './read';
import { isProvisional, type Skill, skillsAfter } from './skill';
import { ratings } from './tables';

function rated(accountId: string, before: Standing, skill: Skill) {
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

/** An ending handler: rates a game in its pool, if it has one. */
export async function rateGame(tx: Transaction, { id, terms, seats }: FinishedGame): Promise<void> {
  const pool = terms.ratingPool;
  const [{ accountId: firstId, outcome }, { accountId: secondId }] = seats;
  if (pool === null || outcome === 'aborted' || firstId === null || secondId === null) return;
  const stored = await tx
    .select()
    .from(ratings)
    .where(and(inArray(ratings.accountId, [firstId, secondId]), eq(ratings.pool, pool)));
  const before = (playerId: string): Standing & Skill =>
    stored.find(({ accountId }) => accountId === playerId) ?? UNRATED;
  const [first, second] = [before(firstId), before(secondId)];
  const skills = skillsAfter(first, second, { win: 1, draw: 0.5, loss: 0 }[outcome]);
  const both = [rated(firstId, first, skills[0]), rated(secondId, second, skills[1])];
  await tx
    .insert(ratings)
    .values(both.map(({ row }) => ({ ...row, pool })))
    .onConflictDoUpdate({ target: [ratings.accountId, ratings.pool], set: REPLACE });
  await noteRatings(
    tx,
    id,
    pool,
    both.map(({ change }) => change),
  );
}
