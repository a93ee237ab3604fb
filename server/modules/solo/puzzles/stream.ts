import { randomInt } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Puzzle } from '@/engine/puzzles';
import { award, lockActiveAccounts } from '@/server/modules/account';
import { type Skill, skillsAfter } from '@/server/modules/game';
import { type Database, only, type Queries, type Transaction } from '@/server/platform/db';
import { dailyPuzzle, numberAt } from './daily';
import { isInStock, STOCK } from './stock';
import { puzzleFirstTries, puzzleRatings, puzzleSolvers } from './tables';

/** Below most of the stock, so that the stream starts gently. */
const NEW_SOLVER: Skill = { mu: 1200, sigma: 200 };
const PUZZLER_SOLVES = 25;
const DOUBT_OF_AN_ESTIMATE = 150;
/** The stream picks at random among this many puzzles, those nearest to the player's rating. */
const CHOICE = { player: 20, visitor: 200 };

export async function solverOf(db: Queries, accountId: string): Promise<Skill & { dealt: string | null }> {
  const [solver] = await db.select().from(puzzleSolvers).where(eq(puzzleSolvers.accountId, accountId));
  return solver ?? { ...NEW_SOLVER, dealt: null };
}

export async function ratingOfPuzzle(db: Queries, { id, rating }: Puzzle): Promise<number> {
  const [rated] = await db.select().from(puzzleRatings).where(eq(puzzleRatings.puzzleId, id));
  return Math.round(rated?.mu ?? rating);
}

async function pickNear(db: Queries, mu: number, among: readonly Puzzle[], choice: number): Promise<string> {
  const ratings = new Map((await db.select().from(puzzleRatings)).map((row) => [row.puzzleId, row.mu]));
  const distance = ({ id, rating }: Puzzle): number => Math.abs((ratings.get(id) ?? rating) - mu);
  const nearest = among.toSorted((a, b) => distance(a) - distance(b));
  return only(nearest.splice(randomInt(Math.min(choice, nearest.length)), 1)).id;
}

/** The id of the stream's next puzzle. An account is given the same one until it has tried it. */
export async function dealPuzzle(db: Database, accountId: string | undefined): Promise<string> {
  const daily = dailyPuzzle(numberAt(Date.now()));
  const others = STOCK.filter((puzzle) => puzzle !== daily);
  if (!accountId) return pickNear(db, NEW_SOLVER.mu, others, CHOICE.visitor);
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    const { mu, sigma, dealt: awaiting } = await solverOf(tx, accountId);
    if (awaiting && isInStock(awaiting)) return awaiting;
    const tries = await tx.select().from(puzzleFirstTries).where(eq(puzzleFirstTries.accountId, accountId));
    const tried = new Set(tries.map(({ puzzleId }) => puzzleId));
    const fresh = others.filter(({ id }) => !tried.has(id));
    // The stream goes on past the end of the stock, unrated.
    if (fresh.length === 0) return pickNear(tx, mu, others, others.length);
    const dealt = await pickNear(tx, mu, fresh, CHOICE.player);
    await tx
      .insert(puzzleSolvers)
      .values({ accountId, mu, sigma, dealt })
      .onConflictDoUpdate({ target: puzzleSolvers.accountId, set: { dealt } });
    return dealt;
  });
}

/** Rates the try as a game between the player and the puzzle, and gives the change in the player's rating. */
async function rate(tx: Transaction, accountId: string, solver: Skill, puzzle: Puzzle, won: boolean): Promise<number> {
  // The update changes nothing, but it locks the row, which other players' tries also move.
  const rated = await tx
    .insert(puzzleRatings)
    .values({ puzzleId: puzzle.id, mu: puzzle.rating, sigma: DOUBT_OF_AN_ESTIMATE })
    .onConflictDoUpdate({ target: puzzleRatings.puzzleId, set: { puzzleId: puzzle.id } })
    .returning({ mu: puzzleRatings.mu, sigma: puzzleRatings.sigma });
  const [player, posed] = skillsAfter(solver, only(rated), Number(won));
  await tx.update(puzzleRatings).set(posed).where(eq(puzzleRatings.puzzleId, puzzle.id));
  await tx
    .update(puzzleSolvers)
    .set({ ...player, dealt: null })
    .where(eq(puzzleSolvers.accountId, accountId));
  return Math.round(player.mu) - Math.round(solver.mu);
}

/** Records a try at a puzzle. Only the first try counts. The account must be locked. */
export async function recordTry(tx: Transaction, accountId: string, puzzle: Puzzle, solved: boolean): Promise<void> {
  const { mu, sigma, dealt } = await solverOf(tx, accountId);
  const change = dealt === puzzle.id ? await rate(tx, accountId, { mu, sigma }, puzzle, solved) : null;
  await tx.insert(puzzleFirstTries).values({ accountId, puzzleId: puzzle.id, solved, change }).onConflictDoNothing();
  const atFirstTry = and(eq(puzzleFirstTries.accountId, accountId), puzzleFirstTries.solved);
  if (solved && (await tx.$count(puzzleFirstTries, atFirstTry)) >= PUZZLER_SOLVES)
    await award(tx, [accountId], ['puzzler']);
}
