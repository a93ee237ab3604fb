import { and, eq, isNull } from 'drizzle-orm';
import { type CardId, CURRENT_RULESET } from '@/engine';
import { dealOffers, RUN } from '@/engine/solo';
import { lockActiveAccounts, refreshPages } from '@/server/modules/account';
import { type Database, only, type Transaction } from '@/server/platform/db';
import { secureRandom } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import { describeRun, lockRun, type Run } from './read';
import { runs } from './tables';

/** Deals a new run. If the account has one open, gives that. */
export function startRun(db: Database, accountId: string): Promise<Run> {
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    const [open] = await tx
      .select()
      .from(runs)
      .where(and(eq(runs.accountId, accountId), isNull(runs.endedAt)));
    if (open) return describeRun(open);
    const offers = dealOffers(CURRENT_RULESET, RUN.choices, secureRandom);
    refreshPages(tx, 'run', accountId);
    return describeRun(
      only(await tx.insert(runs).values({ accountId, rulesVersion: CURRENT_RULESET.version, offers }).returning()),
    );
  });
}

/** Takes a card as pick number `pick`, counting from 0. A repeat succeeds, and changes nothing. */
export function pickCard(
  db: Database,
  accountId: string,
  { id, pick, card }: { id: string; pick: number; card: CardId },
): Promise<Run> {
  return db.transaction(async (tx) => {
    const run = await lockRun(tx, accountId, id);
    if (run.picks[pick] === card) return describeRun(run);
    if (pick !== run.picks.length) throw new Refusal('CONFLICT', 'stale-pick', 'The draft has moved on. Look again.');
    if (!run.offers[pick]?.includes(card))
      throw new Refusal('BAD_REQUEST', 'card-not-offered', 'That card is not on offer.');
    const picks = [...run.picks, card];
    await tx.update(runs).set({ picks }).where(eq(runs.id, id));
    refreshPages(tx, 'run', accountId);
    return describeRun({ ...run, picks });
  });
}

export async function eraseRuns(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(runs).where(eq(runs.accountId, accountId));
}
