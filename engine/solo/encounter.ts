import type { BotLevel } from '../bot/levels';
import type { CardId } from '../cards/definition';
import { slug } from '../cards/names';
import type { CardSpec } from '../cards/spec';
import type { SidePosition } from '../rules/position';
import type { Recipe } from '../rulesets/recipe';
import { RULESET_2 } from '../rulesets';
import type { Goal } from './goals';

/** A bot with a name and a portrait. */
export interface Character {
  /** What databases and addresses store. It stays when the name changes. */
  readonly id: string;
  readonly name: string;
  readonly level: BotLevel;
}

type Start = Pick<SidePosition, 'life' | 'magic' | 'minions' | 'ritual' | 'graveyard'>;

/** How an encounter differs from any other game. */
export interface Twist {
  readonly you?: Start;
  readonly foe?: Start;
  /** An odd number, as the player moves first. */
  readonly turn?: number;
  /** The cards that it uses and no set has. */
  readonly ownCards?: readonly CardSpec[];
}

export interface EncounterDesign extends Character {
  readonly about: string;
  readonly greeting: string;
  /** The one idea that it teaches, if it is a lesson. */
  readonly teaches?: string;
  readonly advice: string;
  /** An archetype has an id. A deck of the encounter's own has none. */
  readonly deck: Pick<Recipe, 'name' | 'cards'> & { readonly id?: string };
  readonly twist: Twist;
  readonly goal: Goal;
}

export interface ChapterDesign {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  /** The deck that its encounters' prizes add up to. */
  readonly deck: Recipe;
  /** The last is the boss. */
  readonly encounters: readonly EncounterDesign[];
}

/** Two copies each of the cards named, which have commas between them. */
export function pairs(name: string, names: string): EncounterDesign['deck'] {
  return { name, cards: names.split(',').flatMap((each): CardId[] => [slug(each), slug(each)]) };
}

/** Always of one version of the rules, so that a later list can't change the prizes of someone halfway through. */
export function archetype(name: string): Recipe {
  const found = RULESET_2.archetypes.find((each) => each.name === name);
  if (!found) throw new Error(`There is no archetype named "${name}".`);
  return found;
}
