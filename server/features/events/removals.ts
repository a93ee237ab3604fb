// Taking players' own words out of events, when a moderator removes them or their author's account goes.
import { eq, sql } from 'drizzle-orm';
import type { CardId } from '@/engine';
import { isMade, type MadeCard } from '@/engine/made';
import { asJson, type Transaction } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { amendNotices } from '../inbox';
import { ownDeck, readyMadeDeck } from './entries';
import { tell } from './notices';
import { changeEvent, entriesOf, logAct, type StoredEvent, updateEntry, updateEvent } from './store';
import { eventEntries, eventInvitations, events } from './tables';

const NO_NAME = 'An event';

/** Pools and decks hold the card, so its rules stay. */
const wordless = (card: MadeCard, name: string): MadeCard => ({ ...card, name, flavour: '' });

/** The name goes from the notices that quote it too. */
export function removeEventName(db: Transaction, id: string): Promise<void> {
  return changeEvent(db, id, async (tx, { organiserId, entries }) => {
    await updateEvent(tx, id, { name: NO_NAME });
    const invited = await tx.select().from(eventInvitations).where(eq(eventInvitations.eventId, id));
    const readers = [organiserId, ...[...entries, ...invited].map(({ accountId }) => accountId)];
    await amendNotices(tx, readers, { eventId: id }, { name: NO_NAME });
  });
}

export function removeSetWords(db: Transaction, id: string): Promise<void> {
  return changeEvent(db, id, async (tx, { set }) => {
    const cards = set?.cards.map((card, index) => wordless(card, `Made card ${index + 1}`));
    await updateEvent(tx, id, { set: cards ? { name: 'A set', cards } : null, setAuthorId: null });
  });
}

/** Those who had chosen the card get their own deck's cards back, or a ready-made deck if theirs no longer fits. */
async function mendDecks(tx: Transaction, event: StoredEvent, cardId: CardId): Promise<void> {
  const rows = await tx.select().from(eventEntries).where(entriesOf(event.id));
  const holders = rows.filter(({ deck }) => deck.some(({ card }) => card === cardId));
  for (const { player, accountId, deckId, deck } of holders) {
    const made = deck.map(({ card }) => card).filter((card) => isMade(card) && card !== cardId);
    let mended = readyMadeDeck(event);
    try {
      if (deckId) mended = await ownDeck(tx, event, accountId, { deckId, made });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    await updateEntry(tx, event.id, player, mended);
  }
  await tell(tx, event, holders, 'event-deck-changed');
}

/** The card leaves an event that has not begun. In any other it has been dealt, and loses only its words. */
export async function removeCardFromEvents(db: Transaction, cardId: CardId): Promise<void> {
  const bringing = await db
    .select({ id: events.id })
    .from(events)
    .where(sql`${events.set} @> ${asJson({ cards: [{ id: cardId }] })}::jsonb`)
    .orderBy(events.id);
  for (const { id } of bringing) {
    await changeEvent(db, id, async (tx, event) => {
      if (!event.set) return;
      const open = event.stage === 'open';
      const cards = event.set.cards.flatMap((card) => {
        if (card.id !== cardId) return [card];
        return open ? [] : [wordless(card, 'Removed card')];
      });
      const set = cards.length > 0 ? { ...event.set, cards } : null;
      await updateEvent(tx, id, { set });
      await logAct(tx, id, { kind: 'card-removed' });
      if (open) await mendDecks(tx, { ...event, set }, cardId);
    });
  }
}
