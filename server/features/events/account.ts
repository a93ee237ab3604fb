// What events keep of an account, for its export and its going.
import { and, eq, isNull, or } from 'drizzle-orm';
import type { Database, Queries, Transaction } from '../../platform/db';
import { leaveEvent } from './entries';
import { finish } from './finish';
import { switchPause } from './organise';
import { removeEventName, removeSetWords } from './removals';
import { changeEvent } from './store';
import { eventEntries, eventInvitations, eventPasses, events } from './tables';

/** Takes the account out of its events. Of those that it organises, one that has begun runs on by itself. */
export async function withdrawFromEvents(db: Database, accountId: string): Promise<void> {
  const unfinished = isNull(events.endedAt);
  const entered = await db
    .select({ id: events.id })
    .from(eventEntries)
    .innerJoin(events, eq(events.id, eventEntries.eventId))
    .where(and(eq(eventEntries.accountId, accountId), unfinished))
    .orderBy(events.id);
  for (const { id } of entered) await leaveEvent(db, accountId, id);

  const organised = await db
    .select({ id: events.id })
    .from(events)
    .where(and(eq(events.organiserId, accountId), unfinished));
  for (const { id } of organised) {
    await changeEvent(db, id, (tx, event) =>
      event.stage === 'open' ? finish(tx, event, 'cancelled') : switchPause(tx, event, false),
    );
  }
}

/** Results stay, as other players' standings rest on them. The names of the account's decks, events and cards go. */
export async function eraseEvents(tx: Transaction, accountId: string): Promise<void> {
  // A deck that was not ready would otherwise be finished for them, from a pool that has gone.
  await tx
    .update(eventEntries)
    .set({ deckId: null, deckName: 'A deck', pool: [], ready: true })
    .where(eq(eventEntries.accountId, accountId));
  await tx.delete(eventInvitations).where(eq(eventInvitations.accountId, accountId));
  await tx.delete(eventPasses).where(eq(eventPasses.issuerId, accountId));
  const own = await tx
    .select({ id: events.id, organiserId: events.organiserId, setAuthorId: events.setAuthorId })
    .from(events)
    .where(or(eq(events.organiserId, accountId), eq(events.setAuthorId, accountId)))
    .orderBy(events.id);
  for (const { id, organiserId, setAuthorId } of own) {
    if (organiserId === accountId) await removeEventName(tx, id);
    if (setAuthorId === accountId) await removeSetWords(tx, id);
  }
}

export async function exportEvents(
  db: Queries,
  accountId: string,
): Promise<{ organised: object[]; entered: object[]; invited: object[] }> {
  const { id, name, stage, plan, format, createdAt } = events;
  const { status, place, prizePacks, deckName, deck, pool } = eventEntries;
  const organised = await db
    .select({ id, name, stage, plan, format, createdAt })
    .from(events)
    .where(eq(events.organiserId, accountId))
    .orderBy(createdAt);
  const entered = await db
    .select({ id, name, stage, status, place, prizePacks, deckName, deck, pool })
    .from(eventEntries)
    .innerJoin(events, eq(id, eventEntries.eventId))
    .where(eq(eventEntries.accountId, accountId))
    .orderBy(createdAt);
  const invited = await db
    .select({ id, name, accepted: eventInvitations.accepted })
    .from(eventInvitations)
    .innerJoin(events, eq(id, eventInvitations.eventId))
    .where(eq(eventInvitations.accountId, accountId))
    .orderBy(createdAt);
  return {
    invited,
    organised: organised.map((event) => ({ ...event, createdAt: event.createdAt.toISOString() })),
    entered: entered.map((entry) => ({ ...entry, deck: entry.deck.map(({ card }) => card) })),
  };
}
