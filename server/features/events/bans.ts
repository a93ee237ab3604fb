import { and, eq, inArray, isNotNull, ne } from 'drizzle-orm';
import { fieldOf } from '@/engine/events';
import type { Transaction } from '../../platform/db';
import { lockAccounts } from '../accounts';
import { revisePlaces } from './finish';
import { settlePrizes } from './prizes';
import { changeEvent, logAct, updateEntry } from './store';
import { eventEntries, events } from './tables';

/** The account, and everyone whom a change in its places could owe a prize. */
async function lockPrizewinners(tx: Transaction, accountId: string): Promise<void> {
  const withPrizes = tx
    .select({ id: events.id })
    .from(eventEntries)
    .innerJoin(events, and(eq(events.id, eventEntries.eventId), isNotNull(events.prizes)))
    .where(eq(eventEntries.accountId, accountId));
  const rivals = await tx
    .selectDistinct({ id: eventEntries.accountId })
    .from(eventEntries)
    .where(inArray(eventEntries.eventId, withPrizes));
  await lockAccounts(tx, [accountId, ...rivals.map(({ id }) => id)]);
}

/**
 * A ban takes a player's places in all their events, however long ago, and an unban gives them back. Trophies and
 * prizes follow. This locks accounts, so it comes first in its transaction.
 */
export async function setBannedInEvents(db: Transaction, accountId: string, banned: boolean): Promise<void> {
  await lockPrizewinners(db, accountId);
  const entered = await db
    .select({ id: eventEntries.eventId, player: eventEntries.player })
    .from(eventEntries)
    .where(and(eq(eventEntries.accountId, accountId), ne(eventEntries.banned, banned)))
    .orderBy(eventEntries.eventId);
  for (const { id, player } of entered) {
    await changeEvent(db, id, async (tx, event) => {
      await updateEntry(tx, id, player, { banned });
      if (event.stage === 'open' || event.stage === 'cancelled' || !fieldOf(event).includes(player)) return;
      await logAct(tx, id, { kind: banned ? 'banned' : 'unbanned', player });
      if (event.stage === 'finished') await revisePlaces(tx, id);
      if (event.prizes) await settlePrizes(tx, id, event.prizes);
    });
  }
}
