import { and, eq } from 'drizzle-orm';
import { type Command, legalCommands, type View, viewFor } from '@/engine';
import { type Puzzle, startOf, type Theme } from '@/engine/puzzles';
import type { Queries } from '@/server/platform/db';
import { dailyPuzzle, type DailyRecord, dailyRecordOf, nextDayInMs, numberAt, oldestOpenAt, openDayOf } from './daily';
import { puzzleWith } from './stock';
import { ratingOfPuzzle, solverOf } from './stream';
import { puzzleFirstTries } from './tables';

interface ServedPosition {
  id: string;
  view: View;
  legal: Command[];
}

export interface Daily extends ServedPosition {
  number: number;
  /** Yesterday's puzzle number during the grace period after midnight, and otherwise today's. */
  oldestOpen: number;
  nextInMs: number;
  /** Null for a visitor. */
  record: DailyRecord | null;
}

/** How a puzzle stands with an account. */
export interface PuzzleStanding {
  /** The account's puzzle rating. */
  rating: number;
  /** Whether the next try is rated. */
  atStake: boolean;
  firstTry: { solved: boolean; change: number | null } | null;
  /** Null unless this is the daily puzzle. */
  daily: DailyRecord | null;
}

export interface ShownPuzzle extends ServedPosition {
  /** Null for a visitor. */
  standing: PuzzleStanding | null;
}

/** What is told of a puzzle once it has been tried. */
export interface Debrief {
  themes: readonly Theme[];
  /** The puzzle's rating. */
  rating: number;
  /** The daily puzzle's number, if this puzzle counts as a daily one now. */
  day: number | null;
  standing: PuzzleStanding | null;
}

function pose(puzzle: Puzzle): ServedPosition {
  const start = startOf(puzzle);
  return { id: puzzle.id, view: viewFor(start, start.active), legal: legalCommands(start) };
}

async function standingOf(db: Queries, accountId: string, puzzle: Puzzle): Promise<PuzzleStanding> {
  const { mu, dealt } = await solverOf(db, accountId);
  const [firstTry = null] = await db
    .select({ solved: puzzleFirstTries.solved, change: puzzleFirstTries.change })
    .from(puzzleFirstTries)
    .where(and(eq(puzzleFirstTries.accountId, accountId), eq(puzzleFirstTries.puzzleId, puzzle.id)));
  const day = openDayOf(puzzle, Date.now());
  const daily = day === undefined ? null : await dailyRecordOf(db, accountId, day);
  return { rating: Math.round(mu), atStake: dealt === puzzle.id, firstTry, daily };
}

export async function showDaily(db: Queries, accountId: string | undefined): Promise<Daily> {
  const now = Date.now();
  const number = numberAt(now);
  const record = accountId ? await dailyRecordOf(db, accountId, number) : null;
  return { ...pose(dailyPuzzle(number)), number, oldestOpen: oldestOpenAt(now), nextInMs: nextDayInMs(now), record };
}

export async function showPuzzle(db: Queries, accountId: string | undefined, id: string): Promise<ShownPuzzle> {
  const puzzle = puzzleWith(id);
  return { ...pose(puzzle), standing: accountId ? await standingOf(db, accountId, puzzle) : null };
}

export async function debrief(db: Queries, accountId: string | undefined, puzzle: Puzzle): Promise<Debrief> {
  const standing = accountId ? await standingOf(db, accountId, puzzle) : null;
  const day = openDayOf(puzzle, Date.now()) ?? null;
  return { themes: puzzle.themes, rating: await ratingOfPuzzle(db, puzzle), day, standing };
}
