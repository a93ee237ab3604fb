import { eq, sql } from 'drizzle-orm';
import { plainCopies, rulesetOf } from '@/engine';
import { draftDeck, isRunOver, RIVALS, RUN, runGold } from '@/engine/solo';
import { award, refreshPages } from '@/server/modules/account';
import { post } from '@/server/modules/collection';
import { createGame, type FinishedGame, type Terms } from '@/server/modules/game';
import type { Bots } from '@/server/modules/lobby';
import { type Database, only, type Transaction } from '@/server/platform/db';
import { afterCommit } from '@/server/platform/hints';
import { secureRandom } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import { describeRun, goldPaidToday, lockRun, runGameOf } from './read';
import { runs, type StoredRun } from './tables';

/** A run's games cannot be aborted, or a player could redeal until the opening hand was good. */
const TERMS: Omit<Terms, 'sourceId'> = {
  source: 'run',
  format: 'pool',
  ratingPool: null,
  rewards: false,
  honours: true,
  noShow: 'loses',
  pace: 'solo',
};

const DECK = { id: null, name: 'Drafted deck' };

/** Starts a run's next game. If one is under way, gives that. */
export function playRun(
  { db, bots }: { db: Database; bots: Bots },
  accountId: string,
  id: string,
): Promise<{ gameId: string }> {
  return db.transaction(async (tx) => {
    const run = describeRun(await lockRun(tx, accountId, id));
    const rival = RIVALS[run.wins];
    if (run.state === 'drafting')
      throw new Refusal('PRECONDITION_FAILED', 'draft-unfinished', 'Finish your draft first.');
    if (run.state === 'over' || !rival) throw new Refusal('CONFLICT', 'run-over', 'This run is over.');
    const underWay = await runGameOf(tx, accountId);
    if (underWay) return { gameId: underWay };

    const ruleset = rulesetOf(run);
    const theirs = plainCopies(draftDeck(ruleset, rival.choices, secureRandom));
    const gameId = await createGame(tx, {
      terms: { ...TERMS, sourceId: id },
      clock: null,
      ruleset,
      entrants: [
        { accountId, botLevel: null, deck: { ...DECK, copies: plainCopies(run.picks) } },
        { accountId: null, botLevel: rival.level, character: rival.id, deck: { ...DECK, copies: theirs } },
      ],
    });
    afterCommit(tx, () => bots.wake(gameId));
    return { gameId };
  });
}

async function endRun(tx: Transaction, { id, accountId, wins }: StoredRun): Promise<void> {
  const gold = runGold(wins, await goldPaidToday(tx, accountId));
  await tx
    .update(runs)
    .set({ endedAt: sql`now()`, gold })
    .where(eq(runs.id, id));
  if (gold > 0) await post(tx, { accountId, kind: 'grant', source: 'run', requestId: `run ${id}` }, { gold });
}

/** An ending handler. A draw is neither a win nor a loss. */
export async function advanceRun(tx: Transaction, { id, terms, seats }: FinishedGame): Promise<void> {
  if (terms.source !== 'run' || terms.sourceId === null) return;
  const outcome = seats.find(({ accountId }) => accountId !== null)?.outcome;
  if (outcome !== 'win' && outcome !== 'loss') return;
  const score = outcome === 'win' ? { wins: sql`${runs.wins} + 1` } : { losses: sql`${runs.losses} + 1` };
  const run = only(await tx.update(runs).set(score).where(eq(runs.id, terms.sourceId)).returning());
  if (run.wins >= RUN.wins) await award(tx, [run.accountId], ['full-run'], id);
  if (isRunOver(run)) await endRun(tx, run);
}

/** Ends a run early, and pays for its wins. After the end it does nothing. */
export function retireRun(db: Database, accountId: string, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    const run = await lockRun(tx, accountId, id);
    const { state } = describeRun(run);
    if (state === 'over') return;
    // Otherwise a player could retire and restart until they liked the first offer.
    if (state === 'drafting') throw new Refusal('PRECONDITION_FAILED', 'draft-unfinished', 'Finish your draft first.');
    if (await runGameOf(tx, accountId))
      throw new Refusal('CONFLICT', 'game-not-over', 'Finish or concede this run’s game first.');
    await endRun(tx, run);
    refreshPages(tx, 'run', accountId);
  });
}
