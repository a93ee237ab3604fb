import type { School } from '../cards/definition';
import type { Clauses } from '../cards/abilities';
import { slug } from '../cards/names';
import { type CardSpec, SCHOOLS } from '../cards/spec';
import { aFriend, anEnemy, damage, draw, give, spell, summon, you } from '../cards/vocabulary';
import type { Revisions } from './revise';
import type { Sorcerer } from './ruleset';

const power = (name: string, school: School, cost: number, ...effects: Clauses): CardSpec =>
  spell(name, { school, cost, rarity: 'common', effects, flavour: '' });

export const SORCERERS: Record<School, Sorcerer> = {
  ember: {
    name: 'Isk the Kindler',
    answer: 'Burns minions down with damage.',
    weakness: 'Giants outlast the fire, and nothing heals.',
    power: power('Spark', 'ember', 1, damage(anEnemy, 1)),
  },
  gale: {
    name: 'Maren Windfall',
    answer: 'Sends minions back to the hand, and outnumbers the rest.',
    weakness: 'Whatever is sent away comes back, and small minions die together.',
    power: power('Whistle', 'gale', 2, summon('Air Elemental')),
  },
  grave: {
    name: 'Dame Yew',
    answer: 'Destroys a minion outright, whatever its size.',
    weakness: 'Pays in life, and can’t destroy what is anchored.',
    power: power('Tithe', 'grave', 2, draw(1), damage(you, 2)),
  },
  rune: {
    name: 'Osric the Gilder',
    answer: 'Curses a minion with an enchantment.',
    weakness: 'Deals with one minion at a time, so a crowd gets through.',
    power: power('Gild', 'rune', 2, give(aFriend, 1, 1)),
  },
  sea: {
    name: 'Old Halcyon',
    answer: 'Wears attack away, and floods a whole row.',
    weakness: 'Starts slowly, and has little for one large minion.',
    power: power('Erode', 'sea', 1, give(anEnemy, -1, 0)),
  },
};

/** The school that each card of the earlier sets has joined. The rest are neutral. */
const MEMBERS: Record<School, string> = {
  ember: `Fire Elemental, Novice Pyromancer, Recharge, Ember Brand, Seeing Red, Candle Keeper, Wax Sentinel, Wick Trimmer,
    Tallow Hulk, Spill the Wax, Ring of Cinders, Watch Fire, The Mountain Wakes, Library Owl, Spark Juggler,
    The Sleepless Archivist, Cinder Dart, Hearth Bolt, Late Study, Falling Sky, Echoing Vault, Scree Giant,
    Powder Monkey, Broadside`,
  gale: `Apprentice Summoner, Master Summoner, Unsummon, Haste, Aura of Power, Kite Flyer, Chimney Swift, Pennant Bearer,
    Muster Drummer, Paper Hive, Hedge Sergeant, Queen of Gales, Open the Shutters, Rousing Chorus, Hail of Pebbles,
    Weathervane, Dawn Bell, Keeper of Doors, Rum Runner, Harbour Fence, Press Gang, Captain Nightjar, Shore Leave,
    Boarding Party, Smugglers' Cove`,
  grave: `Bone Golem, Banish, Raise Dead, Grave Moth, Spiteful Bones, Barrow Hound, Old Sexton, Gallows Crow,
    Lychgate Warden, Marrow Eater, Fever Wagon, The Last Ferryman, Funeral Expenses, Second Wake, Marsh Light,
    Mourning Veil, Pocket Oubliette, Last Candle Out, Walk the Plank, Ghost Ship, Lamprey, Drowned Sailor, Sea Hag,
    Siren, Wreck Colossus, Pale Bosun, Salt Bargain, Drag Under, Red Tide, The Sunken Bell`,
  rune: `Giant Strength, Enrage, Magic Fatigue, Silence, Clay Pupil, Rune Scribe, Curse Collector, Inked Duellist,
    The Illuminator, Whetted Edge, Oaken Hide, Glass Halo, Leech Sigil, Toadskin, Leaden Boots, Heirloom Locket,
    Gilded Scarab, Dusk Moneylender, Coin Drake, Old Avarice, Weight of Gold, Miser's Ledger, Albatross`,
  sea: `Blizzard, Hoarfrost Bite, Pearl Diver, Ironback Crab, Anglerfish, Singing Whale, Drifting Isle, Old Greyfin,
    Sea Serpent, Kraken, Leviathan, Spring Tide, Storm Petrel, Lighthouse Keeper, Breakwater, Last Marine,
    Hermit of the Rock, Coastguard Captain, The Lamp Widow, Signal Flare, Lifeboat, Undertow, Maelstrom, Oilskin,
    Harbour Chain, The Drowned King`,
};

export const ENROLMENTS: Revisions = Object.fromEntries(
  SCHOOLS.flatMap((school) => MEMBERS[school].split(',').map((name) => [slug(name), { school }])),
);
