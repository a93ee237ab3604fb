import { type Recipe, recipe } from './recipe';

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
  `Kite Flyer, Chimney Swift, Pennant Bearer, Open the Shutters, Rousing Chorus, Air Elemental,
     Earth Elemental, Dark Ritual`,
  'Paper Hive, Hail of Pebbles, Apprentice Summoner, Straw Sentry',
);

const APPRENTICES = recipe(
  'Apprentices',
  'Raise one champion with enchantments, and clear its way with spells.',
  'Clay Pupil, Library Owl, Vault Tortoise, Giant Strength, Whetted Edge, Hearth Bolt, Earth Elemental, Dark Ritual',
  'Rune Scribe, Glass Halo, Cinder Dart, Banish',
);

export const STARTERS: readonly [Recipe, ...Recipe[]] = [ELEMENTS, MILITIA, APPRENTICES];

export const ARCHETYPES: readonly [Recipe, ...Recipe[]] = [
  recipe(
    'Gathering Storm',
    'Swarm: fill the row with small minions, strengthen them all, and strike before the giants wake.',
    `Chimney Swift, Pennant Bearer, Muster Drummer, Open the Shutters, Hail of Pebbles, Weathervane,
     Grave Moth, Toadskin, Banish`,
    'Queen of Gales, Rousing Chorus',
  ),
  recipe(
    'Runesmiths',
    'Enchantments: stack them on one minion, which grows and draws you cards with each.',
    `Clay Pupil, Rune Scribe, Whetted Edge, Ember Brand, Heirloom Locket, Town Watchman,
     Coin in the Loaf, Unsummon`,
    'Inked Duellist, The Illuminator, Oaken Hide, Toadskin',
  ),
  recipe(
    'Restless Dead',
    'Graveyard: trade freely, profit from every death, and bring the best of the fallen back.',
    `Grave Moth, Spiteful Bones, Old Sexton, Gallows Crow, Funeral Expenses, Chimney Swift,
     Muster Drummer, Banish`,
    'Lychgate Warden, Fever Wagon, The Last Ferryman, Raise Dead',
  ),
  recipe(
    'Candle Circle',
    'Rituals: keep one burning, heap charges on it, and spend them on minions and damage.',
    `Candle Keeper, Wax Sentinel, Wick Trimmer, Tallow Hulk, Spill the Wax, Ring of Cinders,
     Dawn Bell, Banish, Unsummon`,
    'The Mountain Wakes, Coin in the Loaf',
  ),
  recipe(
    'Midnight Library',
    'Spell control: answer every threat cheaply, while minions that feed on spells win the game.',
    'Library Owl, Spark Juggler, Hearth Bolt, Late Study, Echoing Vault, Coin in the Loaf, Banish, Raise Dead',
    'The Sleepless Archivist, Hoarfrost Bite, Bitter Tonic, Unsummon',
  ),
  recipe(
    "Dragon's Hoard",
    'Giants: hide behind guards, let your magic pile up, and spend it on something enormous.',
    `Town Watchman, Coin Drake, Glacier Mammoth, Thunder Wyvern, Scree Giant, Coin in the Loaf,
     Miser's Ledger, Grave Moth, Unsummon`,
    'Straw Sentry, Old Avarice',
  ),
];
