// The ladder: rivals from a beginner to the master. `bench ladder` gives their ratings, by play among themselves.
import type { Bot } from '../bot/plan';
import { recipesOf } from '../bot/decks';
import { CURRENT_RULESET } from '../rulesets';
import type { Recipe } from '../rulesets/recipe';
import type { Character } from './encounter';

export interface Rung extends Character {
  readonly rating: number;
  readonly deck: Recipe;
  readonly bot: Bot;
  /** How it plays, for the player. */
  readonly about: string;
}

function rung(id: string, name: string, rating: number, deckName: string, bot: Bot, about: string): Rung {
  const deck = recipesOf(CURRENT_RULESET).find((each) => each.name === deckName);
  if (!deck) throw new Error(`There is no deck named "${deckName}".`);
  return { id, name, level: bot.level, rating, deck, bot, about };
}

/** A beginner sees the cards in the hand and the minions on the table, and nothing else. */
const BEGINNER: Bot = { level: 'greedy', haste: 1, forgets: ['redraw', 'power', 'use', 'set'] };

/** The weakest first. */
export const LADDER: readonly [Rung, ...Rung[]] = [
  rung(
    'tib',
    'Tib the Sweep',
    1000,
    'Elements',
    { ...BEGINNER, pilot: 'stall' },
    'Timid: plays the first thing that helps, and forgets his power.',
  ),
  rung(
    'bramble',
    'Corporal Bramble',
    1140,
    'Militia',
    { ...BEGINNER, pilot: 'face' },
    'Runs at you, and leaves your minions be.',
  ),
  rung('odile', 'Odile Inkfinger', 1190, 'Apprentices', BEGINNER, 'Keeps any hand, and enchants whoever is nearest.'),
  rung(
    'cockle',
    'Old Cockle',
    1300,
    'Shorefolk',
    { level: 'greedy', haste: 0.85, pilot: 'stall' },
    'Too careful: guards her life when she could be taking yours.',
  ),
  rung(
    'mould',
    'Brother Mould',
    1380,
    'Gravediggers',
    { level: 'greedy', haste: 0.95 },
    'Knows every card, and plays them in the wrong order.',
  ),
  rung(
    'quill',
    'Scholar Quill',
    1470,
    'Midnight Library',
    { level: 'greedy', haste: 0.68 },
    'Sees the best move, unless a good one comes first.',
  ),
  rung(
    'tally',
    'Madam Tally',
    1560,
    "Dragon's Hoard",
    { level: 'greedy' },
    'Takes the best next move, and loves a full purse.',
  ),
  rung(
    'yew',
    'The Widow Yew',
    1650,
    'Drowned Pact',
    { level: 'greedy', haste: 0.48 },
    'Seldom slips, and never thinks past this turn.',
  ),
  rung(
    'taper',
    'Warden Taper',
    1770,
    'Runesmiths',
    { level: 'master', nodes: 100, haste: 0.36 },
    'Plans some turns, and rushes the others.',
  ),
  rung(
    'skua',
    'Skua the Runner',
    1840,
    "Smugglers' Run",
    { level: 'master', nodes: 200, haste: 0.05 },
    'Weighs your replies, and guesses at your snares.',
  ),
  rung(
    'aurelia',
    'Aurelia the Gilded',
    1900,
    "Dragon's Hoard",
    { level: 'master' },
    'The master, with all the time that she wants.',
  ),
];

export function findRung(id: string | null): Rung | undefined {
  return LADDER.find((each) => each.id === id);
}

export function nearestRung(rating: number): Rung {
  return LADDER.reduce((best, each) => (Math.abs(each.rating - rating) < Math.abs(best.rating - rating) ? each : best));
}
