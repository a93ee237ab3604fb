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

/** The strongest deck known among the classic cards, from which the search for stronger ones starts. */
export const BEST_CLASSIC_DECK = recipe(
  'Best classic',
  'The most efficient classic cards.',
  `Air Elemental, Earth Elemental, Fire Elemental, Bone Golem, Potion Seller, Banish, Unsummon, Giant Strength,
   Dark Ritual, Raise Dead`,
  '',
);

const ELEMENTS = recipe(
  'Elements',
  'Sturdy elementals and simple answers: the classic way to learn the game.',
  'Air Elemental, Earth Elemental, Bone Golem, Fire Elemental, Banish, Unsummon, Giant Strength, Dark Ritual',
  'Potion Seller, Apprentice Summoner, Raise Dead, Aura of Power',
);

const MILITIA = recipe(
  'Militia',
  'Fill the row with cheap minions, then make them all bigger.',
  'Air Elemental, Kite Flyer, Chimney Swift, Pennant Bearer, Town Watchman, Rousing Chorus, Hearth Bolt, Dark Ritual',
  'Muster Drummer, Open the Shutters, Earth Elemental, Banish',
);

const APPRENTICES = recipe(
  'Apprentices',
  'Raise one champion with enchantments, and clear its way with spells.',
  'Clay Pupil, Library Owl, Vault Tortoise, Giant Strength, Whetted Edge, Cinder Dart, Hearth Bolt, Dark Ritual',
  'Rune Scribe, Glass Halo, Earth Elemental, Banish',
);

/** A new player picks one of these. The first is the default. */
export const STARTER_DECKS: readonly [Recipe, ...Recipe[]] = [ELEMENTS, MILITIA, APPRENTICES];

/** Decks that play differently, and that the cards are balanced around. */
export const ARCHETYPES: readonly [Recipe, ...Recipe[]] = [
  recipe(
    'Gathering Storm',
    'Swarm: fill the row with small minions, strengthen them all, and strike before the giants wake.',
    `Air Elemental, Kite Flyer, Pennant Bearer, Open the Shutters, Rousing Chorus, Hail of Pebbles, Unsummon, Dark Ritual`,
    `Queen of Gales, Muster Drummer, Hedge Sergeant, Potion Seller`,
  ),
  recipe(
    'Runesmiths',
    'Enchantments: stack them on one minion in the right order, adding first and doubling last.',
    `Clay Pupil, Curse Collector, Giant Strength, Unsummon, Dark Ritual`,
    `The Illuminator, Inked Duellist, Rune Scribe, Ember Brand, Toadskin, Oaken Hide, Enrage, Whetted Edge, Air Elemental, Coin in the Loaf`,
  ),
  recipe(
    'Restless Dead',
    'Graveyard: trade freely, profit from every death, and bring the best of the fallen back.',
    `Grave Moth, Bone Golem, Gallows Crow, Marsh Light, Unsummon, Dark Ritual`,
    `The Last Ferryman, Lychgate Warden, Marrow Eater, Spiteful Bones, Barrow Hound, Funeral Expenses, Raise Dead, Coin in the Loaf`,
  ),
  recipe(
    'Candle Circle',
    'Rituals: keep one burning, heap charges on it, and spend them on minions and damage.',
    `Candle Keeper, Wax Sentinel, Tallow Hulk, Wick Trimmer, Spill the Wax, Unsummon, Dark Ritual`,
    `The Mountain Wakes, Ring of Cinders, Weathervane, Rite of the Eldest, Coin in the Loaf, Air Elemental`,
  ),
  recipe(
    'Midnight Library',
    'Spell control: answer every threat cheaply, while minions that feed on spells win the game.',
    'Library Owl, Spark Juggler, Cinder Dart, Hearth Bolt, Hoarfrost Bite, Town Watchman, Dark Ritual',
    'The Sleepless Archivist, Banish, Pocket Oubliette, Coin in the Loaf, Late Study, Earth Elemental',
  ),
  recipe(
    "Dragon's Hoard",
    'Giants: hide behind guards, let your magic pile up, and spend it on something enormous.',
    "Straw Sentry, Town Watchman, Gilded Scarab, Coin in the Loaf, Miser's Ledger, Dark Ritual",
    'Old Avarice, Scree Giant, Thunder Wyvern, Glacier Mammoth, Coin Drake, Dusk Moneylender, Weight of Gold, Banish',
  ),
];
