import { eq, sql } from 'drizzle-orm';
import { type PlacedStanding, PODIUM, standingsOf } from '@/engine/events';
import { asJson, type Transaction } from '../../platform/db';
import { notify } from '../inbox';
import { entriesOf, logAct, readEvent, type StoredEvent, updateEvent } from './store';
import { eventEntries, eventPasses, eventPods } from './tables';

/** Stores the final standings as places, for trophies and prizes. */
async function storePlaces(tx: Transaction, id: string, standings: readonly PlacedStanding[]): Promise<void> {
  const places = Object.fromEntries(standings.map(({ player, place }) => [player, place]));
  await tx
    .update(eventEntries)
    .set({ place: sql`(${asJson(places)} ->> ${eventEntries.player}::text)::integer` })
    .where(entriesOf(id));
}

/** Works out a finished event's places again, and tells those for whom the podium has changed. */
export async function revisePlaces(tx: Transaction, id: string): Promise<void> {
  const event = await readEvent(tx, id);
  const standings = standingsOf(event);
  await storePlaces(tx, id, standings);
  for (const { player, accountId, place: before } of event.entries) {
    const place = standings.find((standing) => standing.player === player)?.place ?? null;
    if (place !== before && Math.min(place ?? Infinity, before ?? Infinity) <= PODIUM) {
      await notify(tx, [accountId], { kind: 'event-placed', eventId: id, name: event.name, place });
    }
  }
}

/** An event in which nobody has earned a place counts as cancelled. Live games are played out. */
export async function finish(
  tx: Transaction,
  event: StoredEvent,
  how: 'finished' | 'ended' | 'cancelled' | 'called-off',
): Promise<void> {
  const { id, entries, matches } = event;
  const standings = standingsOf({ ...event, stage: 'finished' });
  const decided = matches.some(({ verdict }) => verdict && verdict.by !== 'bye');
  const stands = (how === 'finished' || how === 'ended') && decided && standings.some(({ place }) => place !== null);
  await updateEvent(tx, id, { stage: stands ? 'finished' : 'cancelled', endedAt: new Date(), pausedAt: null });
  await tx.delete(eventPods).where(eq(eventPods.eventId, id));
  await tx.delete(eventPasses).where(eq(eventPasses.eventId, id));
  if (stands) await storePlaces(tx, id, standings);
  await logAct(tx, id, { kind: stands || how === 'called-off' ? how : 'cancelled' });
  const told = new Set(entries.filter(({ status }) => status === 'in').map(({ accountId }) => accountId));
  if (how === 'called-off') told.add(event.organiserId);
  await notify(tx, [...told], { kind: stands ? 'event-finished' : 'event-cancelled', eventId: id, name: event.name });
}
