import { eq } from 'drizzle-orm';
import { refuseIfBlocked } from '../blocks';
import { post } from '../collection';
import type { Transaction } from '../../platform/db';
import type { Runtime } from '../../runtime';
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
  { db, hints }: Runtime,
  accountId: string,
  id: string,
  ending: 'accepted' | 'declined' | 'withdrawn',
): Promise<void> {
  const players = await db.transaction(async (tx) => {
    const { fromId, toId, repeat } = await closeTrade(tx, accountId, id, ending);
    if (ending === 'accepted' && !repeat) {
      await refuseIfBlocked(tx, fromId, toId);
      await swap(tx, id, [fromId, toId]);
    }
    return [fromId, toId];
  });
  hints.touch(...players);
}
