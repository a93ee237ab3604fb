import { and, eq } from 'drizzle-orm';
import { type CardId, type Copy, type School } from '@/engine';
import {
  checkDeck,
  type DeckCheck,
  deckFaults,
  EVERY_CARD,
  type FormatId,
  formatOnSite,
  type Owned,
} from '@/engine/collection';
import { playerWithId } from '@/server/modules/account';
import type { Queries, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { countsIn, type Holding, holdingsOf } from '../cards';
import { listBans } from './bans';
import { decks } from './tables';

export interface Deck {
  id: string;
  name: string;
  cards: CardId[];
  sorcerer: School | null;
  version: number;
}

const DECK = { id: decks.id, name: decks.name, cards: decks.cards, sorcerer: decks.sorcerer, version: decks.version };

/** How many of each card an account may put in a deck. A guest or a bot has no collection, and may play any card. */
async function usableBy(db: Queries, ownerId: string, holdings?: Holding[]): Promise<Owned> {
  const { bot, guest } = await playerWithId(db, ownerId);
  return bot || guest ? EVERY_CARD : countsIn(holdings ?? (await holdingsOf(db, ownerId)));
}

async function findDeck(db: Queries, ownerId: string, id: string): Promise<Deck | undefined> {
  const [deck] = await db
    .select(DECK)
    .from(decks)
    .where(and(eq(decks.id, id), eq(decks.ownerId, ownerId)));
  return deck;
}

export async function deckOf(db: Queries, ownerId: string, id: string): Promise<Deck> {
  const deck = await findDeck(db, ownerId, id);
  if (!deck) throw new Refusal('NOT_FOUND', 'no-such-deck', 'You have no such deck.');
  return deck;
}

/** Oldest first. */
export function decksOf(db: Queries, ownerId: string): Promise<Deck[]> {
  return db.select(DECK).from(decks).where(eq(decks.ownerId, ownerId)).orderBy(decks.createdAt, decks.id);
}

/** Those that are ready for the queues come first. */
export async function listDecks(db: Queries, ownerId: string): Promise<(Deck & DeckCheck)[]> {
  const owned = await usableBy(db, ownerId);
  const bans = await listBans(db);
  return (await decksOf(db, ownerId))
    .map((deck) => ({ ...deck, ...checkDeck(deck.cards, owned, bans) }))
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

interface DeckInPlay {
  id: string;
  name: string;
  copies: Copy[];
  sorcerer: School | null;
  /** Whether the deck could be played in the queues too. */
  owned: boolean;
}

/** The copies that a deck puts on the table. Refuses, with the reason, a deck that the format does not allow. */
export async function deckForPlay(tx: Transaction, ownerId: string, id: string, format: FormatId): Promise<DeckInPlay> {
  const { name, cards, sorcerer } = await deckOf(tx, ownerId, id);
  const [holdings, bans] = [await holdingsOf(tx, ownerId), await listBans(tx)];
  const usable = await usableBy(tx, ownerId, holdings);
  const faultsIn = (each: FormatId): string[] => deckFaults(formatOnSite(each, bans), cards, usable);
  const faults = faultsIn(format);
  if (faults.length > 0)
    throw new Refusal('BAD_REQUEST', 'deck-not-ready', `That deck is not ready. ${faults.join(' ')}`, { faults });
  return { id, name, sorcerer, copies: finestCopies(cards, holdings), owned: faultsIn('standard').length === 0 };
}

/** A deck that a format refuses, with the reasons. It is `deleted` if it has gone. */
export type UnfitDeck = { id: string; name: string; faults: string[] } | 'deleted';

/** Null if the deck may be played. */
export async function unfitDeck(db: Queries, ownerId: string, id: string, format: FormatId): Promise<UnfitDeck | null> {
  const deck = await findDeck(db, ownerId, id);
  if (!deck) return 'deleted';
  const owned = await usableBy(db, ownerId);
  const faults = deckFaults(formatOnSite(format, await listBans(db)), deck.cards, owned);
  return faults.length > 0 ? { id, name: deck.name, faults } : null;
}
