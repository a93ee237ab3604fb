import { eq } from 'drizzle-orm';
import type { Database, Transaction } from '../../platform/db';
import { refuseIfBlocked } from '../blocks';
import { post } from '../collection';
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

/** Giving the same answer twice changes nothing. Returns the two players. */
export async function answerOffer(
  db: Database,
  accountId: string,
  id: string,
  ending: 'accepted' | 'declined' | 'withdrawn',
): Promise<string[]> {
  return db.transaction(async (tx) => {
    const { fromId, toId, repeat } = await closeTrade(tx, accountId, id, ending);
    if (ending === 'accepted' && !repeat) {
      await refuseIfBlocked(tx, fromId, toId);
      await swap(tx, id, [fromId, toId]);
    }
    return [fromId, toId];
  });
}
