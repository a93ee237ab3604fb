import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { type CardId, type Copy, CURRENT_RULESET, plainCopies } from '@/engine';
import type { Transaction } from '@/server/platform/db';
import { copies, printRuns } from './tables';

type Origin = (typeof copies.$inferSelect)['origin'];

function runOf({ card, finish }: Copy): string {
  return `${card} ${finish}`;
}

/** Makes numbered copies, in the order given. The caller posts them to the opener's ledger. */
export async function mint<Order extends Copy & { bound: boolean }>(
  tx: Transaction,
  openerId: string,
  origin: Origin,
  orders: Order[],
): Promise<(Order & { id: string; serial: number })[]> {
  const runs = new Map<string, Copy & { printed: number }>();
  for (const { card, finish } of orders) {
    const run = runOf({ card, finish });
    runs.set(run, { card, finish, printed: (runs.get(run)?.printed ?? 0) + 1 });
  }
  // All players share these counters. One statement takes them in one order, so that two mints can't deadlock.
  const totals = await tx
    .insert(printRuns)
    .values([...runs.values()].sort((a, b) => (runOf(a) < runOf(b) ? -1 : 1)))
    .onConflictDoUpdate({
      target: [printRuns.card, printRuns.finish],
      set: { printed: sql`${printRuns.printed} + excluded.printed` },
    })
    .returning();

  const lastSerials = new Map(totals.map((run) => [runOf(run), run.printed - (runs.get(runOf(run))?.printed ?? 0)]));
  const minted = orders.map((order) => {
    const serial = (lastSerials.get(runOf(order)) ?? 0) + 1;
    lastSerials.set(runOf(order), serial);
    return { ...order, id: randomUUID(), serial };
  });
  await tx.insert(copies).values(
    minted.map(({ id, card, finish, serial, bound }) => ({
      id,
      card,
      finish,
      serial,
      bound,
      origin,
      rulesVersion: CURRENT_RULESET.version,
      openerId,
      ownerId: openerId,
    })),
  );
  return minted;
}

/** Makes plain, bound copies as a gift, and gives their ids. */
export async function mintBound(
  tx: Transaction,
  accountId: string,
  origin: Origin,
  cards: readonly CardId[],
): Promise<string[]> {
  if (cards.length === 0) return [];
  const orders = plainCopies(cards).map((copy) => ({ ...copy, bound: true }));
  return (await mint(tx, accountId, origin, orders)).map(({ id }) => id);
}
