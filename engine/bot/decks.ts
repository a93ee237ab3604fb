import type { CardId } from '../cards/definition';
import { ARCHETYPES, type Recipe } from '../cards/recipes';
import { CARDS } from '../cards/registry';
import { shuffled, type Random } from '../rules/random';

const DECK_SIZE = 20;

/** The archetype with this id, if there is one. With no id, any of them. */
export function botDeck(id: string | undefined, random: Random): Recipe | undefined {
  return id === undefined ? shuffled(ARCHETYPES, random)[0] : ARCHETYPES.find((recipe) => recipe.id === id);
}

/** A deck that the public queues would accept, drawn from every card. */
export function randomDeck(random: Random): CardId[] {
  const copies = CARDS.flatMap(({ id, rarity }) => (rarity === 'legendary' ? [id] : [id, id]));
  return shuffled(copies, random).slice(0, DECK_SIZE);
}
