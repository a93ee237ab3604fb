import { type Recipe, recipe } from './recipe';

export const STARTERS: readonly [Recipe, ...Recipe[]] = [
  recipe(
    'Elements',
    'Elementals, simple answers and a little of everything: the way to learn the game.',
    'Banish, Unsummon, Dark Ritual, Cutlass, Lighthouse Keeper, Gilded Scarab, Powder Monkey',
    'Earth Elemental, Bone Golem, Fire Elemental, Giant Strength, Air Elemental, Storm Petrel',
  ),
  recipe(
    'Militia',
    'Fill the row with cheap minions, then make them all bigger.',
    'Kite Flyer, Chimney Swift, Pennant Bearer, Banish, Unsummon, Rite of the Eldest, Cutlass',
    'Rousing Chorus, Town Watchman, Paper Hive, Boarding Party, Deckhand, Shore Crab',
  ),
  recipe(
    'Apprentices',
    'Raise one champion with enchantments, and clear its way.',
    'Clay Pupil, Giant Strength, Banish, Unsummon, Oaken Hide, Powder Monkey, Last Marine',
    'Library Owl, Cutlass, Rune Scribe, Dark Ritual, Old Sexton, Glass Halo',
  ),
];

export const ARCHETYPES: readonly [Recipe, ...Recipe[]] = [
  recipe(
    'Gathering Storm',
    'Swarm: fill the row with small minions, strengthen them all, and strike before the giants wake.',
    'Kite Flyer, Muster Drummer, Weathervane, Rousing Chorus, Banish, Cabin Boy',
    `Hail of Pebbles, Hedge Sergeant, Queen of Gales, Open the Shutters, Unsummon, Toadskin, Storm Petrel,
     Quartermaster`,
  ),
  recipe(
    'Runesmiths',
    'Enchantments: stack them on one minion, which grows and draws you cards with each.',
    'Clay Pupil, Rune Scribe, Giant Strength, Oaken Hide, Dark Ritual, Unsummon, Inked Duellist, Banish',
    'The Illuminator, Cutlass, Sea Legs, Haste',
  ),
  recipe(
    'Restless Dead',
    'Graveyard: trade freely, profit from every death, and bring the best of the fallen back.',
    'Grave Moth, Old Sexton, Gallows Crow, Funeral Expenses, Straw Sentry, Bone Golem, Rite of the Eldest',
    'Lychgate Warden, Marrow Eater, The Last Ferryman, Mourning Veil, Press Gang, Barrow Hound',
  ),
  recipe(
    'Candle Circle',
    'Rituals: keep one burning, heap charges on it, and spend them on minions and damage.',
    'Candle Keeper, Wax Sentinel, Wick Trimmer, Tallow Hulk, Unsummon, Marrow Eater, Banish, Press Gang',
    'Spill the Wax, The Mountain Wakes, Ring of Cinders, Watch Fire',
  ),
  recipe(
    'Midnight Library',
    'Spell control: answer every threat cheaply, while minions that feed on spells win the game.',
    'Library Owl, Spark Juggler, Hearth Bolt, Banish, Unsummon, Lifeboat',
    `Late Study, The Sleepless Archivist, Toadskin, Bitter Tonic, Echoing Vault, Salt Bargain,
     Pocket Oubliette, Broadside`,
  ),
  recipe(
    "Dragon's Hoard",
    'Savings: hide behind guards, let your magic pile up, and spend it on something enormous.',
    "Coin Drake, Gilded Scarab, Miser's Ledger, Straw Sentry, Dark Ritual, Unsummon",
    `Dusk Moneylender, Glacier Mammoth, Scree Giant, Old Avarice, Weight of Gold, Vault Tortoise,
     Coin in the Loaf, Banish`,
  ),
  recipe(
    'From the Deep',
    'Giants: build up your income, then send in monsters that no spell can shift.',
    'Pearl Diver, Unsummon, Dark Ritual, Banish, Straw Sentry, Wick Trimmer',
    'Spring Tide, Bull Walrus, Old Greyfin, Sea Serpent, Kraken, Leviathan, Drifting Isle, Anglerfish',
  ),
  recipe(
    'Last Light',
    'Comeback: let them have the bigger row, and make every card count double for it.',
    'Storm Petrel, Breakwater, Last Marine, Lighthouse Keeper, Dark Ritual, Banish',
    `Hermit of the Rock, Coastguard Captain, The Lamp Widow, Harbour Chain, Unsummon, Broadside,
     Walk the Plank, Undertow`,
  ),
  recipe(
    "Smugglers' Run",
    'Tempo: play minions for their arrivals, take them back, and play them again.',
    "Cabin Boy, Powder Monkey, Rum Runner, Smugglers' Cove, Unsummon, Banish, Old Sexton",
    "Harbour Fence, Press Gang, Captain Nightjar, Ship's Cat, Shore Leave, Ghost Ship",
  ),
  recipe(
    'Drowned Pact',
    'Race: spend your own life for speed and cards, and drain it back from your opponent.',
    'Lamprey, Drowned Sailor, Sea Hag, Drag Under, Unsummon, Dark Ritual, Banish',
    'Siren, Wreck Colossus, The Sunken Bell, Red Tide, Pale Bosun, Salt Bargain',
  ),
];
