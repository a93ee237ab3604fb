import {
  type CardDefinition,
  type CardId,
  costFor,
  CURRENT_RULESET,
  type School,
  sorcererSoFar,
  usualSorcerer,
} from '..';
import { nearestBuiltIn } from './built-in';
import type { Owned } from './formats';
import { copiesOf, DECK_SIZE, EVERY_CARD, playableSet } from './legality';

const WANTED_TYPES = { minion: 11, spell: 3, enchantment: 2, ritual: 2, snare: 2 };
/** How many cards a deck wants at costs 0, 1, 2, 3, 4 and more. */
const WANTED_COSTS = [3, 5, 6, 3, 2, 1];

function costBand({ cost }: CardDefinition): number {
  return Math.min(cost, WANTED_COSTS.length - 1);
}

/** Favours a card of the sorcerer's school or none, one that shares a recipe with those chosen, and the types and costs that the deck is short of. */
function fit(candidate: CardDefinition, deck: readonly CardId[], sorcerer: School): number {
  const chosen = deck.map((id) => CURRENT_RULESET.card(id));
  const shortOf = (wanted: number, alike: (other: CardDefinition) => boolean): number =>
    (wanted - chosen.filter(alike).length) / wanted;
  const recipes = CURRENT_RULESET.archetypes.filter(({ cards }) => cards.includes(candidate.id));
  const kinship = Math.max(
    0,
    ...recipes.map(({ cards }) => (1 + deck.filter((id) => cards.includes(id)).length) / (1 + deck.length)),
  );
  return (
    2 * (candidate.cost - costFor(CURRENT_RULESET, sorcerer, candidate)) +
    2 * kinship +
    2 * shortOf(WANTED_TYPES[candidate.type], ({ type }) => type === candidate.type) +
    shortOf(WANTED_COSTS[costBand(candidate)] ?? 1, (other) => costBand(other) === costBand(candidate))
  );
}

/** Keeps the cards chosen, and adds owned ones until the deck is whole or the collection runs out. */
export function fillDeck(cards: readonly CardId[], owned: Owned, named: School | null = null): CardId[] {
  const deck = [...cards];
  const sorcerer = sorcererSoFar(CURRENT_RULESET, cards, named) ?? usualSorcerer(CURRENT_RULESET, [...owned.keys()]);
  while (deck.length < DECK_SIZE) {
    const [best] = CURRENT_RULESET.cards
      .filter(({ id }) => copiesOf(id, deck) < Math.min(playableSet(id), owned.get(id) ?? 0))
      .map((candidate) => ({ id: candidate.id, fit: fit(candidate, deck, sorcerer) }))
      .sort((a, b) => b.fit - a.fit);
    if (!best) break;
    deck.push(best.id);
  }
  return deck;
}

/** A whole deck that holds the cards seen. The rest come from the built-in deck that they suggest, if there is one. */
export function guessDeck(seen: readonly CardId[], sorcerer: School): CardId[] {
  const like = nearestBuiltIn(seen, sorcerer)?.cards;
  return fillDeck(seen, like ? new Map(like.map((id) => [id, copiesOf(id, like)])) : EVERY_CARD, sorcerer);
}
