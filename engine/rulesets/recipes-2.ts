import { type Recipe, recipe } from './recipe';

export const STARTERS: readonly [Recipe, ...Recipe[]] = [
  recipe(
    'Elements',
    'Sturdy elementals and simple answers: the classic way to learn the game.',
    `Earth Elemental, Bone Golem, Banish, Giant Strength, Air Elemental, Unsummon, Dark Ritual, Bull Walrus,
     Ironback Crab`,
    'Fire Elemental, Singing Whale',
  ),
  recipe(
    'Militia',
    'Fill the row with cheap minions, then make them all bigger.',
    `Kite Flyer, Chimney Swift, Pennant Bearer, Deckhand, Rousing Chorus, Earth Elemental, Air Elemental,
     Cabin Boy, Barrow Hound`,
    'Banish, Lifeboat',
  ),
  recipe(
    'Apprentices',
    'Raise one champion with enchantments, and clear its way with spells.',
    'Clay Pupil, Library Owl, Giant Strength, Cutlass, Hearth Bolt, Straw Sentry, Sea Legs',
    'Rune Scribe, Vault Tortoise, Unsummon, Dark Ritual, Banish, Deckhand',
  ),
];

export const ARCHETYPES: readonly [Recipe, ...Recipe[]] = [
  recipe(
    'Gathering Storm',
    'Swarm: fill the row with small minions, strengthen them all, and strike before the giants wake.',
    'Kite Flyer, Muster Drummer, Hail of Pebbles, Weathervane, Unsummon, Paper Hive, Banish',
    'Hedge Sergeant, Queen of Gales, Rousing Chorus, Dawn Bell, Open the Shutters, Chimney Swift',
  ),
  recipe(
    'Runesmiths',
    'Enchantments: stack them on one minion, which grows and draws you cards with each.',
    'Clay Pupil, Rune Scribe, Inked Duellist, Giant Strength, Unsummon, Dark Ritual, Shore Crab',
    'The Illuminator, Ember Brand, Oaken Hide, Leech Sigil, Haste, Heirloom Locket',
  ),
  recipe(
    'Restless Dead',
    'Graveyard: trade freely, profit from every death, and bring the best of the fallen back.',
    'Grave Moth, Old Sexton, Gallows Crow, Lychgate Warden, Unsummon, Banish, Bone Golem',
    'Fever Wagon, Marrow Eater, The Last Ferryman, Mourning Veil, Spiteful Bones, Funeral Expenses',
  ),
  recipe(
    'Candle Circle',
    'Rituals: keep one burning, heap charges on it, and spend them on minions and damage.',
    `Candle Keeper, Wax Sentinel, Wick Trimmer, Tallow Hulk, Spill the Wax, Ring of Cinders, Banish, Unsummon,
     Circle Breaker`,
    'The Mountain Wakes, Watch Fire',
  ),
  recipe(
    'Midnight Library',
    'Spell control: answer every threat cheaply, while minions that feed on spells win the game.',
    'Library Owl, Spark Juggler, Hearth Bolt, Late Study, Banish, Broadside, Unsummon',
    'Echoing Vault, The Sleepless Archivist, Hoarfrost Bite, Bitter Tonic, Pocket Oubliette, Spell Assessor',
  ),
  recipe(
    "Dragon's Hoard",
    'Hoard: hide behind guards, let your magic pile up, and spend it on something enormous.',
    "Coin Drake, Gilded Scarab, Dusk Moneylender, Miser's Ledger, Banish, Unsummon, Straw Sentry",
    'Glacier Mammoth, Thunder Wyvern, Scree Giant, Old Avarice, Weight of Gold, Town Watchman',
  ),
  recipe(
    'From the Deep',
    'Giants: build up your income, then send in monsters that no small minion can hold back.',
    'Pearl Diver, Spring Tide, Bull Walrus, Unsummon, Dark Ritual, Banish, Harpooner',
    'Old Greyfin, Sea Serpent, Kraken, Leviathan, Drifting Isle, Anglerfish',
  ),
  recipe(
    'Last Light',
    'Comeback: let them have the bigger row, and make every card count double for it.',
    'Storm Petrel, Lighthouse Keeper, Breakwater, Last Marine, Harbour Chain, Unsummon, Banish',
    'Hermit of the Rock, Coastguard Captain, The Lamp Widow, Undertow, Enrage, Signal Flare',
  ),
  recipe(
    "Smugglers' Run",
    'Tempo: play minions for their arrivals, take them back, and play them again.',
    "Cabin Boy, Powder Monkey, Rum Runner, Harbour Fence, Press Gang, Ship's Cat, Harpooner, Unsummon",
    "Captain Nightjar, Smugglers' Cove, Shore Leave, Quartermaster",
  ),
  recipe(
    'Drowned Pact',
    'Race: spend your own life for speed and cards, and drain it back from your opponent.',
    "Lamprey, Drowned Sailor, Siren, Drag Under, Unsummon, Banish, Pilgrim's Spring",
    'Sea Hag, Wreck Colossus, The Sunken Bell, Red Tide, Pale Bosun, Albatross',
  ),
];
