import { type CardId, CURRENT_RULESET } from '..';
import { countCards } from '../decks/write';
import { counted } from '../text';
import { ECONOMY } from './economy';

export const DECK_SIZE = CURRENT_RULESET.deckSize;
/** A friendly game may allow any deck of this size, owned or not. No saved deck is larger. */
export const ANY_DECK_SIZE = { least: 5, most: 60 };
export const LONGEST_DECK_NAME = 40;

/** How many copies of each card a player has. */
export type Owned = ReadonlyMap<CardId, number>;

/** How many copies of a card one deck may hold. */
export function playableSet(id: CardId): number {
  return CURRENT_RULESET.copyLimit[CURRENT_RULESET.card(id).rarity];
}

export interface DeckCheck {
  /** Why the queues would refuse the deck, as sentences. */
  reasons: string[];
  /** The copies that the deck could use and the player lacks, and the dust that would craft them. */
  missing: { card: CardId; count: number }[];
  dust: number;
  playable: { standard: boolean; any: boolean };
}

function sizeReasons(size: number): string[] {
  if (size < DECK_SIZE) return [`Add ${counted(DECK_SIZE - size, 'card')}: a deck has ${DECK_SIZE}.`];
  return size > DECK_SIZE ? [`Remove ${counted(size - DECK_SIZE, 'card')}: a deck has ${DECK_SIZE}.`] : [];
}

export function checkDeck(cards: readonly CardId[], owned: Owned): DeckCheck {
  const counts = countCards(cards);
  const missing = counts
    .map(({ card: id, count }) => ({ card: id, count: Math.min(count, playableSet(id)) - (owned.get(id) ?? 0) }))
    .filter(({ count }) => count > 0);
  const lacking = missing.reduce((sum, { count }) => sum + count, 0);
  const reasons = [
    ...sizeReasons(cards.length),
    ...counts
      .filter(({ card: id, count }) => count > playableSet(id))
      .map(({ card: id }) => `A deck may hold only ${playableSet(id)} of ${CURRENT_RULESET.card(id).name}.`),
    ...(lacking > 0 ? [`You lack ${counted(lacking, 'card')}.`] : []),
  ];
  return {
    reasons,
    missing,
    dust: missing.reduce(
      (sum, { card: id, count }) => sum + count * ECONOMY.craftCost[CURRENT_RULESET.card(id).rarity],
      0,
    ),
    playable: {
      standard: reasons.length === 0,
      any: cards.length >= ANY_DECK_SIZE.least && cards.length <= ANY_DECK_SIZE.most,
    },
  };
}

/** The decks that would be short of a card, or shorter, if these copies went and those came. */
export function decksBrokenBy<Deck extends { cards: readonly CardId[] }>(
  decks: readonly Deck[],
  owned: Owned,
  leaving: readonly CardId[],
  arriving: readonly CardId[] = [],
): Deck[] {
  const after = new Map(owned);
  for (const id of leaving) after.set(id, (after.get(id) ?? 0) - 1);
  for (const id of arriving) after.set(id, (after.get(id) ?? 0) + 1);
  return decks.filter(({ cards }) =>
    checkDeck(cards, after).missing.some(({ card: id }) => (after.get(id) ?? 0) < (owned.get(id) ?? 0)),
  );
}
