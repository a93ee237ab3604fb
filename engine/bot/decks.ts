import type { CardId } from '../cards/definition';
import { ARCHETYPES, STARTER_DECKS, type Recipe } from '../cards/recipes';
import { CARDS } from '../cards/registry';
import { shuffled, type Random } from '../rules/random';
import type { BotLevel } from './levels';

const DECK_SIZE = 20;

/** The published decks, any of which a bot will play. */
export const RECIPES: readonly Recipe[] = [...STARTER_DECKS, ...ARCHETYPES];

/** The recipe with this id, if there is one. With no id, a starter deck for a game with the novice, or else an archetype. */
export function recipeFor(id: string | undefined, level: BotLevel, random: Random): Recipe | undefined {
  if (id !== undefined) return RECIPES.find((recipe) => recipe.id === id);
  return shuffled(level === 'novice' ? STARTER_DECKS : ARCHETYPES, random)[0];
}

/** A deck that the public queues would accept, drawn from every card. */
export function randomDeck(random: Random): CardId[] {
  const copies = CARDS.flatMap(({ id, rarity }) => (rarity === 'legendary' ? [id] : [id, id]));
  return shuffled(copies, random).slice(0, DECK_SIZE);
}
