import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import { sealedPool } from '@/engine/limited';
import { isMade } from '@/engine/made';
import type { Transaction } from '../../platform/db';
import { secureRandom } from '../../platform/random-id';
import { Refusal } from '../../platform/refusal';
import { decks } from '../decks';
import type { Presence } from '../presence';
import { openPods } from './drafting';
import { ownDeck } from './entries';
import { tell } from './notices';
import {
  entriesOf,
  type Entry,
  givePool,
  logAct,
  rulesetOfEvent,
  type StoredEvent,
  updateEntry,
  updateEvent,
} from './store';
import { eventEntries } from './tables';

/** Those who would play if the event began now. */
export function starters({ entries, checkIn }: StoredEvent, presence: Presence): Entry[] {
  return entries.filter(({ status, accountId }) => status === 'in' && (!checkIn || presence.isPresent(accountId)));
}

/** A deck that was edited after entering is taken as it now is, unless the format no longer allows it. */
async function lockLists(tx: Transaction, event: StoredEvent): Promise<void> {
  const { player, accountId, deck } = eventEntries;
  const rows = await tx
    .select({ player, accountId, deck, deckId: decks.id, cards: decks.cards })
    .from(eventEntries)
    .innerJoin(decks, and(eq(decks.id, eventEntries.deckId), entriesOf(event.id)));
  const edited = rows.filter(
    (row) =>
      !isDeepStrictEqual(
        row.cards,
        row.deck.map(({ card }) => card),
      ),
  );
  for (const row of edited) {
    try {
      const made = row.deck.map(({ card }) => card).filter(isMade);
      await updateEntry(tx, event.id, row.player, await ownDeck(tx, event, row.accountId, { ...row, made }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

/** The event is locked and open, and has at least two `starters`. */
export async function begin(tx: Transaction, event: StoredEvent, presence: Presence): Promise<void> {
  const { id, plan, now, entries } = event;
  const here = starters(event, presence);
  const away = entries.filter((entry) => entry.status === 'in' && !here.includes(entry));
  await logAct(tx, id, { kind: 'started' });
  for (const { player } of away) await updateEntry(tx, id, player, { status: 'absent' });
  await tell(tx, event, away, 'event-missed');
  await tell(tx, event, here, 'event-begun');

  const startsAt = new Date();
  switch (plan.decks) {
    case 'brought':
      await lockLists(tx, event);
      return updateEvent(tx, id, { startsAt, stage: 'break', endsAt: now });
    case 'sealed':
      for (const entry of entries) await givePool(tx, id, entry, sealedPool(rulesetOfEvent(event), secureRandom));
      return updateEvent(tx, id, { startsAt, stage: 'building', endsAt: now + plan.buildMinutes * 60_000 });
    case 'draft':
      await openPods(tx, event, here);
      return updateEvent(tx, id, { startsAt, stage: 'drafting' });
  }
}
