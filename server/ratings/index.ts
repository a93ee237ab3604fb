import { and, desc, eq } from 'drizzle-orm';
import { accounts } from '../accounts';
import type { Queries, Transaction } from '../db';
import type { FinishedGame } from '../finished-game';
import { isProvisional, NEW_SKILL, type Skill, skillsAfter } from './skill';
import { ratings } from './tables';

export { isProvisional, NEW_SKILL, ratings, type Skill, skillsAfter };

export interface Standing {
  rating: number;
  provisional: boolean;
  games: number;
}

export async function standingOf(db: Queries, accountId: string): Promise<Standing & Skill> {
  const [row] = await db.select().from(ratings).where(eq(ratings.accountId, accountId));
  return row ?? { ...NEW_SKILL, rating: NEW_SKILL.mu, provisional: true, games: 0 };
}

interface RatingChange {
  accountId: string;
  rating: number;
  ratingChange: number;
}

async function store(tx: Transaction, accountId: string, before: Standing, skill: Skill): Promise<RatingChange> {
  const { mu, sigma } = skill;
  const after = { mu, sigma, rating: Math.round(mu), provisional: isProvisional(skill), games: before.games + 1 };
  await tx
    .insert(ratings)
    .values({ accountId, ...after })
    .onConflictDoUpdate({ target: ratings.accountId, set: after });
  return { accountId, rating: after.rating, ratingChange: after.rating - before.rating };
}

/** Rates a game if it is ranked. The caller has locked both accounts. */
export async function rateGame(tx: Transaction, { mode, seats }: FinishedGame): Promise<RatingChange[]> {
  const [{ accountId: firstId, outcome }, { accountId: secondId }] = seats;
  if (mode !== 'ranked' || outcome === 'aborted' || firstId === null || secondId === null) return [];
  const first = await standingOf(tx, firstId);
  const second = await standingOf(tx, secondId);
  const skills = skillsAfter(first, second, { win: 1, draw: 0.5, loss: 0 }[outcome]);
  return [await store(tx, firstId, first, skills[0]), await store(tx, secondId, second, skills[1])];
}

const LEADERBOARD_SIZE = 100;

/** The best players. Provisional ratings come after all the settled ones, so that a lucky start tops nothing. */
export function leaderboard(db: Queries): Promise<(Standing & { name: string })[]> {
  return db
    .select({ name: accounts.name, rating: ratings.rating, provisional: ratings.provisional, games: ratings.games })
    .from(ratings)
    .innerJoin(accounts, and(eq(accounts.id, ratings.accountId), eq(accounts.status, 'active')))
    .orderBy(ratings.provisional, desc(ratings.rating), ratings.accountId)
    .limit(LEADERBOARD_SIZE);
}
