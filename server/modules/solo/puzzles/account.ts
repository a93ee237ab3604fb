import { eq } from 'drizzle-orm';
import type { Queries, Transaction } from '@/server/platform/db';
import { diaryOf } from './daily';
import { solverOf } from './stream';
import { puzzleDays, puzzleFirstTries, puzzleSolvers } from './tables';

export async function exportPuzzles(db: Queries, accountId: string): Promise<Record<string, unknown>> {
  const { mu, dealt } = await solverOf(db, accountId);
  const { puzzleId, solved, change } = puzzleFirstTries;
  const firstTries = await db
    .select({ id: puzzleId, solved, change })
    .from(puzzleFirstTries)
    .where(eq(puzzleFirstTries.accountId, accountId))
    .orderBy(puzzleId);
  return { rating: Math.round(mu), dealt, firstTries, daily: await diaryOf(db, accountId) };
}

export async function erasePuzzles(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(puzzleDays).where(eq(puzzleDays.accountId, accountId));
  await tx.delete(puzzleFirstTries).where(eq(puzzleFirstTries.accountId, accountId));
  await tx.delete(puzzleSolvers).where(eq(puzzleSolvers.accountId, accountId));
}
