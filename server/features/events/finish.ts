import { eq, sql } from 'drizzle-orm';
import { fieldOf, standingsOf } from '@/engine/events';
import { asJson, type Transaction } from '../../platform/db';
import { tell } from './notices';
import { entriesOf, logAct, type StoredEvent, updateEvent } from './store';
import { eventEntries, eventPods } from './tables';

/** Stores the standings as places, for trophies and prizes. */
export async function storePlaces(tx: Transaction, event: StoredEvent): Promise<void> {
  const standings = standingsOf(fieldOf(event), event.matches);
  const places = Object.fromEntries(standings.map(({ player }, index) => [player, index + 1]));
  await tx
    .update(eventEntries)
    .set({ place: sql`(${asJson(places)} ->> ${eventEntries.player}::text)::integer` })
    .where(entriesOf(event.id));
}

/** An event in which no match was decided has no standings, and counts as cancelled. Live games are played out. */
export async function finish(
  tx: Transaction,
  event: StoredEvent,
  how: 'finished' | 'ended' | 'cancelled',
): Promise<void> {
  const { id, entries, matches } = event;
  const stands = how !== 'cancelled' && matches.some(({ verdict }) => verdict && verdict.by !== 'bye');
  await updateEvent(tx, id, { stage: stands ? 'finished' : 'cancelled', endedAt: new Date(), pausedAt: null });
  await tx.delete(eventPods).where(eq(eventPods.eventId, id));
  if (stands) await storePlaces(tx, event);
  await logAct(tx, id, { kind: stands ? how : 'cancelled' });
  const players = entries.filter(({ status }) => status === 'in');
  await tell(tx, event, players, stands ? 'event-finished' : 'event-cancelled');
}
