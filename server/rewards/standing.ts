import { and, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { ECONOMY, questsFor, type Tally } from '@/engine/collection';
import type { Queries } from '../db';
import { gameRewards, questProgress } from './tables';

const DAY_MS = 86_400_000;

export function dayOf(time: Date): string {
  return time.toISOString().slice(0, 10);
}

/** No rule looks further back than a few games, so the limit keeps a veteran's query as cheap as a newcomer's. */
function paidGames(db: Queries, accountId: string, limit: number, where?: SQL) {
  return db
    .select({ opponentId: gameRewards.opponentId, won: gameRewards.won })
    .from(gameRewards)
    .where(and(eq(gameRewards.accountId, accountId), isNull(gameRewards.withheld), where))
    .limit(limit);
}

export interface Standing extends Tally {
  /** The opponent in each game that has paid today; null for a bot. */
  opponentsToday: (string | null)[];
}

export async function standingOn(db: Queries, accountId: string, day: string): Promise<Standing> {
  const today = await paidGames(db, accountId, ECONOMY.dailyGames.all, eq(gameRewards.day, day));
  const stored = await db
    .select()
    .from(questProgress)
    .where(and(eq(questProgress.accountId, accountId), eq(questProgress.day, day)));
  return {
    gamesEver: (await paidGames(db, accountId, ECONOMY.newcomer.games)).length,
    wonToday: today.some(({ won }) => won),
    opponentsToday: today.map(({ opponentId }) => opponentId),
    quests: questsFor(accountId, day).map((quest) => ({
      quest,
      progress: stored.find((row) => row.quest === quest.id)?.progress ?? 0,
    })),
  };
}

/** How many more rewarded games against people an account needs before it may trade. */
export async function gamesUntilTrading(db: Queries, accountId: string): Promise<number> {
  const needed = ECONOMY.gamesBeforeTrading;
  return needed - (await paidGames(db, accountId, needed, isNotNull(gameRewards.opponentId))).length;
}

export interface Today {
  quests: { id: string; text: string; goal: number; progress: number }[];
  firstWinTaken: boolean;
  newcomerGamesLeft: number;
  renewsInMs: number;
}

export async function todayFor(db: Queries, accountId: string): Promise<Today> {
  const now = new Date();
  const { quests, wonToday, gamesEver } = await standingOn(db, accountId, dayOf(now));
  return {
    quests: quests.map(({ quest: { id, text, goal }, progress }) => ({ id, text, goal, progress })),
    firstWinTaken: wonToday,
    newcomerGamesLeft: ECONOMY.newcomer.games - gamesEver,
    renewsInMs: DAY_MS - (now.getTime() % DAY_MS),
  };
}
