import { type CardId, costFor, CURRENT_RULESET, type School } from '..';
import { ECONOMY } from './economy';
import { deckFaults, FORMAT_IDS, type FormatId, formatOnSite, FORMATS, missingCopies, type Owned } from './formats';

export const DECK_SIZE = CURRENT_RULESET.deckSize;
export const LONGEST_DECK_NAME = 40;

/** How many copies of a card one deck may hold. */
export function playableSet(id: CardId): number {
  return CURRENT_RULESET.copyLimit[CURRENT_RULESET.card(id).rarity];
}

export const EVERY_CARD: Owned = new Map(CURRENT_RULESET.cards.map(({ id }) => [id, playableSet(id)]));

export function copiesOf(id: CardId, cards: readonly CardId[]): number {
  return cards.filter((each) => each === id).length;
}

/** The cards that cost this sorcerer nothing extra, and of which the deck could take one more. */
export function sparesFor(cards: readonly CardId[], sorcerer: School, owned: Owned): CardId[] {
  return CURRENT_RULESET.cards
    .filter((card) => costFor(CURRENT_RULESET, sorcerer, card) === card.cost)
    .map(({ id }) => id)
    .filter((id) => copiesOf(id, cards) < Math.min(playableSet(id), owned.get(id) ?? 0));
}

export interface DeckCheck {
  /** Why the queues would refuse the deck, as sentences. */
  reasons: string[];
  /** The copies that the deck could use and the player lacks, and the dust that would craft them. */
  missing: { card: CardId; count: number }[];
  dust: number;
  /** The cards in it that the host has banned from the queues. */
  banned: CardId[];
  playable: Record<FormatId, boolean>;
}

export function craftingCost(missing: DeckCheck['missing']): number {
  return missing.reduce(
    (sum, { card, count }) => sum + count * ECONOMY.craftCost[CURRENT_RULESET.card(card).rarity],
    0,
  );
}

export function checkDeck(cards: readonly CardId[], owned: Owned, bans: readonly CardId[] = []): DeckCheck {
  const faults = (id: FormatId): string[] => deckFaults(formatOnSite(id, bans), cards, owned);
  const fits = Object.fromEntries(FORMAT_IDS.map((id) => [id, faults(id).length === 0])) as Record<FormatId, boolean>;
  const missing = missingCopies(FORMATS.standard, cards, owned);
  return {
    reasons: faults('standard'),
    missing,
    dust: craftingCost(missing),
    banned: bans.filter((id) => cards.includes(id)),
    playable: fits,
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
    missingCopies(FORMATS.standard, cards, after).some(({ card: id }) => (after.get(id) ?? 0) < (owned.get(id) ?? 0)),
  );
}
