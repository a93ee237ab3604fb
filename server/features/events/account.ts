// What events keep of an account, for its export and its going.
import { and, eq, isNull } from 'drizzle-orm';
import type { Database, Queries } from '../../platform/db';
import { leaveEvent } from './entries';
import { finish } from './finish';
import { switchPause } from './organise';
import { changeEvent } from './store';
import { eventEntries, events } from './tables';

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

/** Results stay, as other players' standings rest on them. A deck's name is its owner's own words, and goes. */
export async function eraseEventDecks(db: Queries, accountId: string): Promise<void> {
  await db
    .update(eventEntries)
    .set({ deckId: null, deckName: 'A deck', pool: [] })
    .where(eq(eventEntries.accountId, accountId));
}

export async function exportEvents(
  db: Queries,
  accountId: string,
): Promise<{ organised: object[]; entered: object[] }> {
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
  return {
    organised: organised.map((event) => ({ ...event, createdAt: event.createdAt.toISOString() })),
    entered: entered.map((entry) => ({ ...entry, deck: entry.deck.map(({ card }) => card) })),
  };
}
