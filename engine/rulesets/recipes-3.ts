import { type Recipe, recipe } from './recipe';

/** One for each school, in their order. */
export const STARTERS: readonly [Recipe, ...Recipe[]] = [
  recipe(
    'Elements',
    'Burn their minions with spells, and let yours grow as you cast them.',
    'Library Owl, Cinder Dart, Hearth Bolt, Late Study, Broadside, Spark Juggler, Bitter Tonic, Flash Powder',
    'Fuse Lighter, Fire Elemental, Cabin Boy, Earth Elemental',
  ),
  recipe(
    'Militia',
    'Fill the row with cheap minions, then make them all bigger.',
    'Rousing Chorus',
    `Cutpurse, Unsummon, Rookery, Aura of Power, Pennant Bearer, Lookout, Muster Drummer, Apprentice Summoner,
     Chimney Swift, Kite Flyer, Hue and Cry, Boarding Party, Hail of Pebbles, Cabin Boy, Deckhand, Hedge Knight,
     Thunder Wyvern, Vault Tortoise`,
  ),
  recipe(
    'Gravediggers',
    'Trade your minions away, destroy theirs, and drain what life is left.',
    'Pale Bosun, Salt Bargain, Banish, Walk the Plank, Siren',
    `Bone Golem, Old Sexton, Tomb Robber, Barrow Hound, Marsh Light, Last Will, Stalking Horse, Town Watchman,
     Drag Under, Lamprey`,
  ),
  recipe(
    'Apprentices',
    'Raise one champion with enchantments, and curse whatever stands in its way.',
    'Oaken Hide, Clay Pupil, Glass Halo, Rune Scribe, Leech Sigil, Millstone, Heirloom Locket',
    'Gilded Scarab, Cutlass, Whetted Edge, Vault Warden, Giant Strength, Toad Glyph',
  ),
  recipe(
    'Shorefolk',
    'Hold the beach with guards, until the large ones come in.',
    'Lighthouse Keeper, Drifting Isle, Hidden Reef, Undertow, Oilskin',
    `Singing Whale, Coastguard Captain, Breakwater, Spring Tide, Rip Current, Moray, Tide Reader, Old Greyfin,
     Last Marine, Deckhand`,
  ),
];

/** Two for each school. */
export const ARCHETYPES: readonly [Recipe, ...Recipe[]] = [
  recipe(
    'Candle Circle',
    'Rituals: keep one burning, heap charges on it, and spend them on minions and damage.',
    'Tallow Hulk, Wax Sentinel, Kiln Salamander, Watch Fire',
    `Spill the Wax, The Mountain Wakes, The Cinder Hen, Wick Trimmer, Candle Keeper, Ring of Cinders, Stoke,
     Flash Powder, Recharge, Lamplighter, Scree Giant, Hearth Bolt`,
  ),
  recipe(
    'Midnight Library',
    'Spells and snares: burn every threat, while minions that feed on both win the game.',
    'Hearth Bolt, Cinder Dart, Library Owl, Broadside, Flash Powder, Spark Juggler, Late Study, Bitter Tonic',
    'The Sleepless Archivist, Falling Sky, Fuse Lighter, Glacier Mammoth',
  ),
  recipe(
    'Gathering Storm',
    'Swarm: fill the row with small minions, strengthen them all, and strike before the giants wake.',
    'Kite Flyer, Unsummon, Pennant Bearer, Hail of Pebbles, Boarding Party, Quartermaster',
    `Rousing Chorus, Cutpurse, Queen of Gales, Weathervane, Thunderhead, Cloud Shepherd, Hedge Sergeant,
     Paper Hive`,
  ),
  recipe(
    "Smugglers' Run",
    'Tempo: send their minions home, and take yours back to play them again.',
    'Unsummon, Cutpurse, Kite Flyer, Pennant Bearer, Hail of Pebbles, Boarding Party',
    `Harbour Fence, Wrong Door, Sudden Gust, Press Gang, Captain Nightjar, The Unseen Hand, Rum Runner,
     Queen of Gales`,
  ),
  recipe(
    'Restless Dead',
    'Graveyard: trade freely, profit from every death, and bring the best of the fallen back.',
    'Walk the Plank',
    `Grave Moth, Marrow Eater, Gallows Crow, Old Sexton, Premature Burial, The Last Ferryman, Mother Midnight,
     Open Grave, Fever Wagon, Churchyard Spider, Blood Price, Pale Bosun, Drag Under, Lychgate Warden,
     Ghost Ship, Pocket Oubliette, Lamprey, Siren`,
  ),
  recipe(
    'Drowned Pact',
    'Race: spend your own life for cards, and drain it back from your opponent.',
    'The Sunken Bell, Drag Under, Siren, Pale Bosun, Lamprey, Grave Moth, Banish',
    'Salt Bargain, Red Tide, Straw Sentry, Sea Hag, Walk the Plank, Raise Dead',
  ),
  recipe(
    'Runesmiths',
    'Enchantments: stack them on one minion, which grows and draws you cards with each.',
    'Clay Pupil, Rune Scribe, Glass Halo, Oaken Hide, Leech Sigil, Giant Strength, Heirloom Locket, Millstone, Sea Legs',
    'The Illuminator, Inked Duellist',
  ),
  recipe(
    "Dragon's Hoard",
    'Savings: let your magic pile up behind guards and snares, and spend it on something enormous.',
    "Gilded Scarab, Weight of Gold, Coin Drake, Miser's Ledger",
    `Gilt Sphinx, Small Print, Toad Glyph, Glacier Mammoth, Vault Warden, Old Avarice, The Locksmith,
     Tax Collector, Dusk Moneylender, Stamp Duty, Toll Troll, Millstone`,
  ),
  recipe(
    'From the Deep',
    'Giants: build up your income, then send in monsters that no spell can shift.',
    'Spring Tide, Drifting Isle, Hidden Reef',
    `Signal Flare, Maelstrom, Sea Serpent, Pearl Diver, Leviathan, The Drowned King, Old Barnacle, Kraken,
     Anglerfish, Old Greyfin, Breakwater, Ironback Crab, Undertow, Dark Ritual`,
  ),
  recipe(
    'Last Light',
    'Comeback: let them have the bigger row, and make every card count double for it.',
    'Coastguard Captain, Undertow, Hidden Reef, Lighthouse Keeper',
    `Maelstrom, Kraken, Rip Current, Oilskin, The Lamp Widow, Storm Petrel, Last Marine, Hermit of the Rock,
     Sea Mist, Breakwater, Spring Tide, Drifting Isle`,
  ),
];
