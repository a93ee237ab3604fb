// A hint and the solution are worked out on request, and each is recorded before it is given.
import type { Command } from '@/engine';
import { follow, isOver, type Mark, type Puzzle, solve, startOf, wins } from '@/engine/puzzles';
import { lockActiveAccounts } from '@/server/modules/account';
import type { Database } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { markDay, openDayOf } from './daily';
import { type Debrief, debrief } from './show';
import { puzzleWith } from './stock';
import { recordTry } from './stream';

interface PuzzleAnswer {
  id: string;
  commands: readonly Command[];
}

/** Records a try for an account. Nothing is stored for a visitor. */
async function record(db: Database, accountId: string | undefined, puzzle: Puzzle, mark: Mark): Promise<Debrief> {
  if (!accountId) return debrief(db, accountId, puzzle);
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    await recordTry(tx, accountId, puzzle, mark === 'win');
    const day = openDayOf(puzzle, Date.now());
    if (day !== undefined) await markDay(tx, accountId, day, mark);
    return debrief(tx, accountId, puzzle);
  });
}

export async function judgeAnswer(
  db: Database,
  accountId: string | undefined,
  { id, commands }: PuzzleAnswer,
): Promise<Debrief & { solved: boolean }> {
  const puzzle = puzzleWith(id);
  const solved = wins(startOf(puzzle), commands);
  return { solved, ...(await record(db, accountId, puzzle, solved ? 'win' : 'miss')) };
}

/** The next command of a win that begins with `commands`, or null if they have thrown it away. */
export async function giveHint(
  db: Database,
  accountId: string | undefined,
  { id, commands }: PuzzleAnswer,
): Promise<Debrief & { command: Command | null }> {
  const puzzle = puzzleWith(id);
  const start = startOf(puzzle);
  const state = follow(start, commands);
  if (!state || isOver(start, state))
    throw new Refusal('BAD_REQUEST', 'illegal-line', 'A hint needs legal moves that leave the turn open.');
  const [command = null] = solve(state);
  return { command, ...(await record(db, accountId, puzzle, 'hint')) };
}

export async function showSolution(
  db: Database,
  accountId: string | undefined,
  id: string,
): Promise<Debrief & { commands: Command[] }> {
  const puzzle = puzzleWith(id);
  return { commands: solve(startOf(puzzle)), ...(await record(db, accountId, puzzle, 'shown')) };
}
