import { eq } from 'drizzle-orm';
import { award, refuseIfBlocked } from '@/server/modules/account';
import type { Transaction } from '@/server/platform/db';
import { announceDecksChanged, type CollectionServices, post } from '../cards';
import { closeTrade } from './status';
import { tradeCopies } from './tables';

async function swap(tx: Transaction, id: string, players: string[]): Promise<void> {
  const items = await tx.select().from(tradeCopies).where(eq(tradeCopies.tradeId, id));
  for (const accountId of players) {
    const lost = items.filter(({ giverId }) => giverId === accountId).map(({ copyId }) => copyId);
    const gained = items.filter(({ giverId }) => giverId !== accountId).map(({ copyId }) => copyId);
    await post(tx, { accountId, kind: 'trade', requestId: `trade ${id}` }, { lost, gained });
  }
}

/** Giving the same answer twice changes nothing. */
export async function answerOffer(
  services: CollectionServices,
  accountId: string,
  id: string,
  ending: 'accepted' | 'declined' | 'withdrawn',
): Promise<void> {
  const traders = await services.db.transaction(async (tx) => {
    const { fromId, toId, repeat } = await closeTrade(tx, accountId, id, ending);
    if (ending !== 'accepted' || repeat) return [];
    await refuseIfBlocked(tx, fromId, toId);
    await swap(tx, id, [fromId, toId]);
    await award(tx, [fromId, toId], ['trader']);
    return [fromId, toId];
  });
  for (const trader of traders) await announceDecksChanged(services, { accountId: trader });
}
