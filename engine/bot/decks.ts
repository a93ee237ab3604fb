import type { CardId } from '../cards/definition';
import { SCHOOLS } from '../cards/spec';
import { shuffled, type Random } from '../rules/random';
import type { Recipe } from '../rulesets/recipe';
import type { Ruleset } from '../rulesets/ruleset';
import type { BotLevel } from './levels';

/** A ruleset, or a format. */
type Recipes = Pick<Ruleset, 'starters' | 'archetypes'>;

/** The built-in decks, any of which a bot will play. */
export function recipesOf({ starters, archetypes }: Recipes): Recipe[] {
  return [...starters, ...archetypes];
}

/** The recipe with this id, if there is one. With no id, a starter deck for a game with the novice, or else an archetype. */
export function recipeFor(
  recipes: Recipes,
  id: string | undefined,
  level: BotLevel,
  random: Random,
): Recipe | undefined {
  if (id !== undefined) return recipesOf(recipes).find((recipe) => recipe.id === id);
  return shuffled(level === 'novice' ? recipes.starters : recipes.archetypes, random)[0];
}

/** A deck that the public queues would accept, drawn from every card, or from one school and the neutral ones. */
export function randomDeck({ cards, copyLimit, deckSize, schools }: Ruleset, random: Random): CardId[] {
  const [own] = schools ? shuffled(SCHOOLS, random) : [];
  const copies = cards
    .filter(({ school }) => !school || school === own)
    .flatMap(({ id, rarity }) => Array<CardId>(copyLimit[rarity]).fill(id));
  return shuffled(copies, random).slice(0, deckSize);
}
