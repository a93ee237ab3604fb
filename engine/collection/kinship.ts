import { type CardId, costFor, CURRENT_RULESET, type Recipe, type School, usualSorcerer } from '..';
import type { Owned } from './formats';
import { playableSet } from './legality';

/** With fewer cards than this in common, a deck is of no archetype. */
const KIN = 5;

export const EVERY_CARD: Owned = new Map(CURRENT_RULESET.cards.map(({ id }) => [id, playableSet(id)]));

const copiesOf = (id: CardId, cards: readonly CardId[]): number => cards.filter((each) => each === id).length;

/** Of the archetypes with this sorcerer, the one with most cards in common. A deck that is nearer to a starter has none. */
export function nearestArchetype(cards: readonly CardId[], sorcerer: School): Recipe | undefined {
  const shared = (recipe: Recipe): number =>
    [...new Set(cards)].reduce((sum, id) => sum + Math.min(copiesOf(id, cards), copiesOf(id, recipe.cards)), 0);
  const { archetypes, starters } = CURRENT_RULESET;
  const [nearest] = [...archetypes, ...starters]
    .filter((recipe) => usualSorcerer(CURRENT_RULESET, recipe.cards) === sorcerer && shared(recipe) >= KIN)
    .sort((a, b) => shared(b) - shared(a));
  return archetypes.find((each) => each === nearest);
}

/** The cards that cost this sorcerer nothing extra, and of which the deck could take one more. */
export function sparesFor(cards: readonly CardId[], sorcerer: School, owned: Owned): CardId[] {
  return CURRENT_RULESET.cards
    .filter((card) => costFor(CURRENT_RULESET, sorcerer, card) === card.cost)
    .map(({ id }) => id)
    .filter((id) => copiesOf(id, cards) < Math.min(playableSet(id), owned.get(id) ?? 0));
}
