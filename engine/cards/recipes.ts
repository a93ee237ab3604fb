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
  `Air Elemental, Kite Flyer, Chimney Swift, Pennant Bearer, Earth Elemental, Rousing Chorus,
     Apprentice Summoner, Dark Ritual`,
  'Paper Hive, Open the Shutters, Straw Sentry, Hail of Pebbles',
);

const APPRENTICES = recipe(
  'Apprentices',
  'Raise one champion with enchantments, and clear its way with spells.',
  'Clay Pupil, Library Owl, Vault Tortoise, Giant Strength, Whetted Edge, Hearth Bolt, Earth Elemental, Dark Ritual',
  'Rune Scribe, Glass Halo, Cinder Dart, Banish',
);

/** A new player picks one of these. The first is the default. */
export const STARTER_DECKS: readonly [Recipe, ...Recipe[]] = [ELEMENTS, MILITIA, APPRENTICES];

/** Decks that play differently, and that the cards are balanced around. */
export const ARCHETYPES: readonly [Recipe, ...Recipe[]] = [
  recipe(
    'Gathering Storm',
    'Swarm: fill the row with small minions, strengthen them all, and strike before the giants wake.',
    'Kite Flyer, Pennant Bearer, Open the Shutters, Rousing Chorus, Hail of Pebbles, Banish, Dark Ritual',
    'Queen of Gales, Muster Drummer, Hedge Sergeant, Potion Seller, Bone Golem, Chimney Swift',
  ),
  recipe(
    'Runesmiths',
    'Enchantments: stack them on one minion in the right order, adding first and doubling last.',
    'Clay Pupil, Curse Collector, Inked Duellist, Rune Scribe, Whetted Edge, Dark Ritual',
    'The Illuminator, Ember Brand, Toadskin, Oaken Hide, Seeing Red, Giant Strength, Heirloom Locket, Banish',
  ),
  recipe(
    'Restless Dead',
    'Graveyard: trade freely, profit from every death, and bring the best of the fallen back.',
    'Grave Moth, Bone Golem, Gallows Crow, Fever Wagon, Banish, Unsummon, Dark Ritual',
    'The Last Ferryman, Lychgate Warden, Funeral Expenses, Raise Dead, Marsh Light, Old Sexton',
  ),
  recipe(
    'Candle Circle',
    'Rituals: keep one burning, heap charges on it, and spend them on minions and damage.',
    'Candle Keeper, Wax Sentinel, Tallow Hulk, Wick Trimmer, Spill the Wax, Banish, Dark Ritual, Coin in the Loaf',
    'The Mountain Wakes, Ring of Cinders, Rite of the Eldest, Circle Breaker',
  ),
  recipe(
    'Midnight Library',
    'Spell control: answer every threat cheaply, while minions that feed on spells win the game.',
    'Library Owl, Spark Juggler, Hearth Bolt, Hoarfrost Bite, Dark Ritual, Banish',
    `The Sleepless Archivist, Echoing Vault, Barrow Hound, Coin in the Loaf, Late Study, Cinder Dart,
     Town Watchman, Spell Assessor`,
  ),
  recipe(
    "Dragon's Hoard",
    'Giants: hide behind guards, let your magic pile up, and spend it on something enormous.',
    "Gilded Scarab, Town Watchman, Coin in the Loaf, Miser's Ledger, Dark Ritual, Thunder Wyvern, Banish",
    'Old Avarice, Scree Giant, Glacier Mammoth, Dusk Moneylender, Straw Sentry, Weight of Gold',
  ),
];
