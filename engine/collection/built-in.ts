import { type CardId, CURRENT_RULESET, type Recipe, type School, usualSorcerer } from '..';
import { deckCode } from './deck-code';
import { copiesOf } from './legality';

const { archetypes, starters } = CURRENT_RULESET;

/** The archetypes and then the starter decks, by their codes. */
export const BUILT_IN_DECKS: ReadonlyMap<string, Recipe> = new Map(
  [...archetypes, ...starters].map((recipe) => [deckCode(recipe.cards), recipe]),
);

/** With fewer cards than this in common, two decks are not alike. */
const KIN = 5;

/** Of the built-in decks with this sorcerer, the one with most cards in common. */
export function nearestBuiltIn(cards: readonly CardId[], sorcerer: School): Recipe | undefined {
  const shared = (recipe: Recipe): number =>
    [...new Set(cards)].reduce((sum, id) => sum + Math.min(copiesOf(id, cards), copiesOf(id, recipe.cards)), 0);
  return [...BUILT_IN_DECKS.values()]
    .filter((recipe) => usualSorcerer(CURRENT_RULESET, recipe.cards) === sorcerer && shared(recipe) >= KIN)
    .sort((a, b) => shared(b) - shared(a))[0];
}

/** A deck that is nearer to a starter has none. */
export function nearestArchetype(cards: readonly CardId[], sorcerer: School): Recipe | undefined {
  const nearest = nearestBuiltIn(cards, sorcerer);
  return archetypes.find((each) => each === nearest);
}
