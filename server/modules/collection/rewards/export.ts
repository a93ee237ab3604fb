import { eq } from 'drizzle-orm';
import type { Queries } from '@/server/platform/db';
import { gameRewards, questProgress } from './tables';

export function exportQuests(db: Queries, accountId: string): Promise<unknown[]> {
  const { day, quest, progress } = questProgress;
  return db
    .select({ day, quest, progress })
    .from(questProgress)
    .where(eq(questProgress.accountId, accountId))
    .orderBy(day, quest);
}

export function exportRewards(db: Queries, accountId: string): Promise<unknown[]> {
  const { day, gameId, lines, withheld } = gameRewards;
  return db
    .select({ day, gameId, lines, withheld })
    .from(gameRewards)
    .where(eq(gameRewards.accountId, accountId))
    .orderBy(day, gameId);
}
