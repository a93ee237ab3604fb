import { and, eq } from 'drizzle-orm';
import type { CardId, Copy } from '@/engine';
import { ANY_DECK_SIZE, checkDeck, type DeckCheck } from '@/engine/collection';
import type { Queries, Transaction } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { countsIn, type Holding, holdingsOf } from '../collection';
import { decks } from './tables';

/** `standard` is the queues' format. `anything` is 5 to 60 cards, owned or not. */
export type FormatId = 'standard' | 'anything';

export interface Deck {
  id: string;
  name: string;
  cards: CardId[];
  version: number;
}

const DECK = { id: decks.id, name: decks.name, cards: decks.cards, version: decks.version };

export async function deckOf(db: Queries, ownerId: string, id: string): Promise<Deck> {
  const [deck] = await db
    .select(DECK)
    .from(decks)
    .where(and(eq(decks.id, id), eq(decks.ownerId, ownerId)));
  if (!deck) throw new Refusal('NOT_FOUND', 'You have no such deck.');
  return deck;
}

/** Oldest first. */
export function decksOf(db: Queries, ownerId: string): Promise<Deck[]> {
  return db.select(DECK).from(decks).where(eq(decks.ownerId, ownerId)).orderBy(decks.createdAt, decks.id);
}

/** Those that are ready for the queues come first. */
export async function listDecks(db: Queries, ownerId: string): Promise<(Deck & DeckCheck)[]> {
  const owned = countsIn(await holdingsOf(db, ownerId));
  return (await decksOf(db, ownerId))
    .map((deck) => ({ ...deck, ...checkDeck(deck.cards, owned) }))
    .sort((a, b) => Number(b.playable.standard) - Number(a.playable.standard));
}

/** A deck is played with its owner's finest copies. */
function finestCopies(cards: CardId[], holdings: Holding[]): Copy[] {
  const piles = new Map(holdings.map(({ id, finishes }) => [id, finishes.map((pile) => ({ ...pile }))]));
  return cards.map((card) => {
    const pile = piles.get(card)?.find(({ count }) => count > 0);
    if (pile) pile.count -= 1;
    return { card, finish: pile?.finish ?? 'normal' };
  });
}

/** The copies that a deck puts on the table. Refuses, with the reason, a deck that the format does not allow. */
export async function deckForPlay(
  tx: Transaction,
  ownerId: string,
  id: string,
  format: FormatId,
): Promise<{ id: string; name: string; copies: Copy[]; owned: boolean }> {
  const { name, cards } = await deckOf(tx, ownerId, id);
  const holdings = await holdingsOf(tx, ownerId);
  const { playable, reasons } = checkDeck(cards, countsIn(holdings));
  if (!(format === 'anything' ? playable.any : playable.standard)) {
    const why = format === 'anything' ? `It needs at least ${ANY_DECK_SIZE.least} cards.` : reasons.join(' ');
    throw new Refusal('BAD_REQUEST', `That deck is not ready. ${why}`);
  }
  return { id, name, copies: finestCopies(cards, holdings), owned: playable.standard };
}
