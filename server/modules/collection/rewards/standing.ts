import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { ECONOMY, questsFor, type EarningsSoFar } from '@/engine/collection';
import { execute, only, type Queries } from '@/server/platform/db';
import { gameRewards } from './tables';

const DAY_MS = 86_400_000;

export function dayOf(time: Date): string {
  return time.toISOString().slice(0, 10);
}

export interface RewardDay extends EarningsSoFar {
  /** The opponent in each game that has paid today; null for a bot. */
  opponentsToday: (string | null)[];
}

interface StandingRow {
  gamesEver: number;
  today: { opponent_id: string | null; won: boolean }[] | null;
  progress: Record<string, number> | null;
}

/** No rule looks further back than a few games, so the limits keep a veteran's query as cheap as a newcomer's. */
export async function standingOn(db: Queries, accountId: string, day: string): Promise<RewardDay> {
  const paid = sql`select opponent_id, won from game_rewards where account_id = ${accountId} and withheld is null`;
  const { gamesEver, today, progress } = only(
    await execute<StandingRow>(
      db,
      sql`select (select count(*)::integer from (${paid} limit ${ECONOMY.newcomer.games}) as game) as "gamesEver",
        (select json_agg(game) from (${paid} and day = ${day} limit ${ECONOMY.dailyGames.all}) as game) as today,
        (select json_object_agg(quest, progress) from quest_progress
          where account_id = ${accountId} and day = ${day}) as progress`,
    ),
  );
  return {
    gamesEver,
    wonToday: today?.some(({ won }) => won) ?? false,
    opponentsToday: today?.map((game) => game.opponent_id) ?? [],
    quests: questsFor(accountId, day).map((quest) => ({ quest, progress: progress?.[quest.id] ?? 0 })),
  };
}

/** How many more rewarded games against people an account needs before it may trade. */
export async function gamesUntilTrading(db: Queries, accountId: string): Promise<number> {
  const needed = ECONOMY.gamesBeforeTrading;
  const played = await db
    .select({ gameId: gameRewards.gameId })
    .from(gameRewards)
    .where(and(eq(gameRewards.accountId, accountId), isNull(gameRewards.withheld), isNotNull(gameRewards.opponentId)))
    .limit(needed);
  return needed - played.length;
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
