import type { CardId } from './definition';
import { slug } from './names';

export interface Recipe {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** One entry for each copy. */
  readonly cards: readonly CardId[];
}

function recipe(name: string, description: string, pairs: string, singles: string): Recipe {
  const ids = (names: string): CardId[] => names.split(',').map(slug).filter(Boolean);
  return { id: slug(name), name, description, cards: [...ids(pairs).flatMap((id) => [id, id]), ...ids(singles)] };
}

/** The terminal game's deck when no file names one, from the top. */
export const DEFAULT_DECK = recipe(
  'Default',
  'One each of nineteen classic cards.',
  '',
  `Air Elemental, Earth Elemental, Fire Elemental, Potion Seller, Novice Pyromancer, Apprentice Summoner,
   Master Summoner, Banish, Unsummon, Recharge, Disenchant, Raise Dead, Blizzard, Giant Strength, Magic Fatigue,
   Silence, Dark Ritual, Aura of Power, Standstill`,
);

const ELEMENTS = recipe(
  'Elements',
  'Sturdy elementals and simple answers: the classic way to learn the game.',
  'Air Elemental, Earth Elemental, Bone Golem, Fire Elemental, Banish, Unsummon, Giant Strength, Dark Ritual',
  'Potion Seller, Apprentice Summoner, Raise Dead, Aura of Power',
);

/** A new player picks one of these. The first is the default. */
export const STARTER_DECKS: readonly [Recipe, ...Recipe[]] = [ELEMENTS];

export const ARCHETYPES: readonly [Recipe, ...Recipe[]] = [ELEMENTS];
