import { and, eq, sql } from 'drizzle-orm';
import { type Diary, isClosed, type Mark, type Puzzle, streakOf, withMark } from '@/engine/puzzles';
import { award, lockActiveAccounts } from '@/server/modules/account';
import type { Database, Queries, Transaction } from '@/server/platform/db';
import { STOCK } from './stock';
import { puzzleDays } from './tables';

const DAY_MS = 86_400_000;
/** The start of daily puzzle 1, in UTC. */
const FIRST_DAY = Date.UTC(2026, 11, 26);
/** Whoever is still thinking at midnight has this long to finish. */
const GRACE_MS = 3_600_000;
/** The hardest are left to the stream. */
const DAILIES = STOCK.filter(({ rating }) => rating <= 1900);

export const numberAt = (time: number): number => 1 + Math.floor((time - FIRST_DAY) / DAY_MS);

export function dailyPuzzle(number: number): Puzzle {
  const puzzle = DAILIES.at((number - 1) % DAILIES.length);
  if (!puzzle) throw new Error('The stock holds no daily puzzle.');
  return puzzle;
}

export async function diaryOf(db: Queries, accountId: string): Promise<Diary> {
  const days = await db.select().from(puzzleDays).where(eq(puzzleDays.accountId, accountId));
  return Object.fromEntries(days.map(({ number, marks }) => [number, marks]));
}

export interface DailyRecord {
  marks: readonly Mark[];
  streak: number;
}

export async function dailyRecordOf(db: Queries, accountId: string, number: number): Promise<DailyRecord> {
  const diary = await diaryOf(db, accountId);
  return { marks: diary[number] ?? [], streak: streakOf(diary, number) };
}

/** The number of the earliest day that still counts. */
export const oldestOpenAt = (now: number): number => numberAt(now - GRACE_MS);

/** The number of the day for which this puzzle still counts, if any. */
export function openDayOf(puzzle: Puzzle, now: number): number | undefined {
  return [numberAt(now), oldestOpenAt(now)].find((number) => dailyPuzzle(number) === puzzle);
}

export const nextDayInMs = (now: number): number => DAY_MS - (now % DAY_MS);

/** The account must be locked. */
export async function markDay(tx: Transaction, accountId: string, number: number, mark: Mark): Promise<void> {
  const [day] = await tx
    .select()
    .from(puzzleDays)
    .where(and(eq(puzzleDays.accountId, accountId), eq(puzzleDays.number, number)));
  const marks = withMark(day?.marks ?? [], mark);
  await tx
    .insert(puzzleDays)
    .values({ accountId, number, marks })
    .onConflictDoUpdate({ target: [puzzleDays.accountId, puzzleDays.number], set: { marks } });
  if (marks.includes('win')) await award(tx, [accountId], ['daily-puzzle']);
}

/**
 * Adds the days that an account's owner played as a visitor. A day that the account has closed stays as it is. The browser
 * is taken at its word: a streak pays nothing, and any visitor can look up a solution.
 */
export function claimDiary(db: Database, accountId: string, days: Diary): Promise<void> {
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    const own = await diaryOf(tx, accountId);
    const today = numberAt(Date.now());
    const rows = Object.entries(days)
      .map(([day, marks]) => ({ accountId, number: Number(day), marks: marks.reduce<Mark[]>(withMark, []) }))
      .filter(({ number, marks }) => {
        const earlier = own[number];
        return number <= today && (!earlier || (isClosed(marks) && !isClosed(earlier)));
      });
    if (rows.length === 0) return;
    await tx
      .insert(puzzleDays)
      .values(rows)
      .onConflictDoUpdate({ target: [puzzleDays.accountId, puzzleDays.number], set: { marks: sql`excluded.marks` } });
  });
}
