import { type CardId, costFor, CURRENT_RULESET, type Recipe, type School, usualSorcerer } from '..';
import type { Owned } from './formats';
import { playableSet } from './legality';

/** With fewer cards than this in common, a deck is of no archetype. */
const KIN = 5;

export const EVERY_CARD: Owned = new Map(CURRENT_RULESET.cards.map(({ id }) => [id, playableSet(id)]));

const copiesOf = (id: CardId, cards: readonly CardId[]): number => cards.filter((each) => each === id).length;

/** Of the archetypes with this sorcerer, the one with most cards in common. */
export function nearestArchetype(cards: readonly CardId[], sorcerer: School): Recipe | undefined {
  const shared = (recipe: Recipe): number =>
    [...new Set(cards)].reduce((sum, id) => sum + Math.min(copiesOf(id, cards), copiesOf(id, recipe.cards)), 0);
  return CURRENT_RULESET.archetypes
    .filter((recipe) => usualSorcerer(CURRENT_RULESET, recipe.cards) === sorcerer && shared(recipe) >= KIN)
    .sort((a, b) => shared(b) - shared(a))[0];
}

/** The cards that cost this sorcerer nothing extra, and of which the deck could take one more. */
export function sparesFor(cards: readonly CardId[], sorcerer: School, owned: Owned): CardId[] {
  return CURRENT_RULESET.cards
    .filter((card) => costFor(CURRENT_RULESET, sorcerer, card) === card.cost)
    .map(({ id }) => id)
    .filter((id) => copiesOf(id, cards) < Math.min(playableSet(id), owned.get(id) ?? 0));
}
