import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { accounts } from '../accounts';
import { asJson, type Queries, type Transaction } from '../../platform/db';
import type { FinishedGame } from '../games';
import { isProvisional, NEW_SKILL, type Skill, skillsAfter } from './skill';
import { ratings } from './tables';

export { isProvisional, NEW_SKILL, ratings, type Skill, skillsAfter };

export interface Standing {
  rating: number;
  provisional: boolean;
  games: number;
}

const UNRATED = { ...NEW_SKILL, rating: NEW_SKILL.mu, provisional: true, games: 0 };

export async function standingOf(db: Queries, accountId: string): Promise<Standing & Skill> {
  const [row] = await db.select().from(ratings).where(eq(ratings.accountId, accountId));
  return row ?? UNRATED;
}

export interface RatingChange {
  accountId: string;
  rating: number;
  ratingChange: number;
}

function rated(accountId: string, before: Standing, skill: Skill) {
  const { mu, sigma } = skill;
  const rating = Math.round(mu);
  const row = { account_id: accountId, mu, sigma, rating, provisional: isProvisional(skill), games: before.games + 1 };
  return { row, change: { accountId, rating, ratingChange: rating - before.rating } };
}

/** Rates a game if it is ranked. The caller has locked both accounts. */
export async function rateGame(tx: Transaction, { mode, seats }: FinishedGame): Promise<RatingChange[]> {
  const [{ accountId: firstId, outcome }, { accountId: secondId }] = seats;
  if (mode !== 'ranked' || outcome === 'aborted' || firstId === null || secondId === null) return [];
  const stored = await tx
    .select()
    .from(ratings)
    .where(inArray(ratings.accountId, [firstId, secondId]));
  const before = (id: string): Standing & Skill => stored.find(({ accountId }) => accountId === id) ?? UNRATED;
  const [first, second] = [before(firstId), before(secondId)];
  const skills = skillsAfter(first, second, { win: 1, draw: 0.5, loss: 0 }[outcome]);
  const both = [rated(firstId, first, skills[0]), rated(secondId, second, skills[1])];
  await tx.execute(sql`insert into ratings select * from json_populate_recordset(null::ratings, ${asJson(both.map(({ row }) => row))})
    on conflict (account_id) do update set (mu, sigma, rating, provisional, games) =
      (excluded.mu, excluded.sigma, excluded.rating, excluded.provisional, excluded.games)`);
  return both.map(({ change }) => change);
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
