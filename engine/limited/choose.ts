// Choices for a bot, or for a player who has run out of time. They read what cards say, and know none by name.
import { promise } from '../bot/worth';
import type { CardDefinition, CardId, School } from '../cards/definition';
import type { Ruleset } from '../rulesets/ruleset';
import { costFor, usualSorcerer } from '../rulesets/schools';

/** The share of a deck that each type may take before more of it is worth less. */
const SHARES = { minion: 0.75, spell: 0.2, enchantment: 0.1, ritual: 0.1, snare: 0.1 };
/** The same for cards that cost this much or more. */
const DEAR = { cost: 4, share: 0.25 };
/** What a card loses for each one by which the deck would be over such a share. */
const SURPLUS_PRICE = 0.6;
const CARDS_TO_SETTLE = 3;
/** Prices in magic, rounded from a least-squares fit to games between random decks. */
const PRICES = { attack: 0.5, defence: 0.25, keyword: 1.5, minionAbility: 0.6 };

function worthAlone(ruleset: Ruleset, card: CardDefinition): number {
  if (card.type !== 'minion') return promise(card, ruleset) - card.cost;
  const keywords = [card.traits.guard, card.warded, card.swift].filter(Boolean).length;
  const body = PRICES.attack * card.attack + PRICES.defence * card.defence + PRICES.keyword * keywords;
  return body + PRICES.minionAbility * promise(card, ruleset) - card.cost;
}

/** What a card would add to those chosen so far. */
function worthBeside(ruleset: Ruleset, card: CardDefinition, chosen: readonly CardDefinition[]): number {
  const surplus = (share: number, alike: (other: CardDefinition) => boolean): number =>
    alike(card) ? Math.max(0, chosen.filter(alike).length + 1 - share * ruleset.deckSize) : 0;
  const crowding =
    surplus(SHARES[card.type], ({ type }) => type === card.type) + surplus(DEAR.share, ({ cost }) => cost >= DEAR.cost);
  return worthAlone(ruleset, card) - SURPLUS_PRICE * crowding;
}

/** The place in `pack` of the card that best joins those `chosen`. The pack must not be empty. */
export function sensiblePick(
  ruleset: Ruleset,
  pack: readonly CardId[],
  chosen: readonly CardId[],
  sorcerer?: School,
): number {
  const held = chosen.map(ruleset.card);
  const school = sorcerer ?? usualSorcerer(ruleset, chosen);
  // A school is not settled by its first few cards.
  const settled = sorcerer ? 1 : Math.min(1, held.filter((card) => card.school === school).length / CARDS_TO_SETTLE);
  const worths = pack
    .map(ruleset.card)
    .map((card) => worthBeside(ruleset, card, held) - settled * (costFor(ruleset, school, card) - card.cost));
  return worths.indexOf(Math.max(...worths));
}

/** The copies in `pool` that `deck` does not use. */
export function unused(pool: readonly CardId[], deck: readonly CardId[]): CardId[] {
  return deck.reduce((left, id) => (left.includes(id) ? left.toSpliced(left.indexOf(id), 1) : left), [...pool]);
}

/** Keeps the cards `chosen` from a pool, and adds the best of the rest until the deck is whole or the pool runs out. */
export function sensibleDeck(ruleset: Ruleset, pool: readonly CardId[], chosen: readonly CardId[] = []): CardId[] {
  const [deck, left] = [[...chosen], unused(pool, chosen)];
  const sorcerer = usualSorcerer(ruleset, [...pool, ...chosen]);
  while (deck.length < ruleset.deckSize && left.length > 0) {
    deck.push(...left.splice(sensiblePick(ruleset, left, deck, sorcerer), 1));
  }
  return deck;
}
