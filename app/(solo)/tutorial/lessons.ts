import {
  CLASSIC_OPTIONS,
  CURRENT_RULESET,
  otherSeat,
  plainCopies,
  type CardId,
  type Command,
  type Setup,
  type View,
} from '@/engine';

/** A command that names cards, since their ids depend on the course of the game. */
type Deed = { type: 'play' | 'attack' | 'use'; card: CardId; friend?: CardId; enemy?: CardId } | { type: 'end' };

export interface Lesson {
  title: string;
  text: string;
  task: string;
  deed: Deed;
}

const { handLimit, income, truceTurns, nightfall } = CURRENT_RULESET;

const END = { task: 'Press End turn.', deed: { type: 'end' } } as const;
const TUTOR_LIFE = 14;
/** Magic that both have from the start, so that every turn has something to teach. */
const HEAD_START = 3;

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Minions',
    text: 'Bring the Tutor’s life to 0 to win. Cards cost magic, shown in their blue gem. For this lesson, you start with 4.',
    task: 'Drag Earth Elemental onto the board.',
    deed: { type: 'play', card: 'earth-elemental' },
  },
  {
    title: 'Rituals',
    text: 'A ritual works by itself for as long as its charges last. This one brings extra magic every turn.',
    task: 'Play Dark Ritual. Clicking it, then the board, works too.',
    deed: { type: 'play', card: 'dark-ritual' },
  },
  {
    title: 'Magic is saved',
    text: 'A new minion rests until your next turn. Each turn brings magic, and you keep whatever you don’t spend.',
    ...END,
  },
  {
    title: 'Attacking',
    text: 'Each minion deals its attack (gold) to the other’s defence (red). While you aim, the table shows the outcome.',
    task: 'Drag Earth Elemental onto Fire Elemental.',
    deed: { type: 'attack', card: 'earth-elemental', enemy: 'fire-elemental' },
  },
  {
    title: 'Enchantments',
    text: 'Damage never heals by itself, but enchantments stack on a minion and change it.',
    task: 'Drag Giant Strength onto Earth Elemental.',
    deed: { type: 'play', card: 'giant-strength', friend: 'earth-elemental' },
  },
  {
    title: `${handLimit} cards at most`,
    text: `You draw a card each turn, unless you already hold ${handLimit}. Rest your finger or pointer on a card to read it.`,
    task: 'Play Apprentice Summoner.',
    deed: { type: 'play', card: 'apprentice-summoner' },
  },
  {
    title: 'Saving up',
    text: `Your income grows from ${income[0]} magic a turn to ${income.at(-1)}. The figure beside your magic is what comes next.`,
    ...END,
  },
  {
    title: 'Spells',
    text: 'A spell takes effect once and is gone. Potion Seller has a trigger that makes it grow every turn.',
    task: 'Drag Banish onto Potion Seller.',
    deed: { type: 'play', card: 'banish', enemy: 'potion-seller' },
  },
  {
    title: 'Abilities',
    text: 'A minion has one action a turn. Some can spend it on an ability, and not only on an attack.',
    task: 'Drag the wand on Apprentice Summoner onto the board.',
    deed: { type: 'use', card: 'apprentice-summoner' },
  },
  {
    title: 'Going for the win',
    text: `A truce shields both players for their first ${truceTurns / 2} turns. It is over: unless a guard stands in the way, attack!`,
    task: 'Drag Earth Elemental onto the Tutor’s portrait.',
    deed: { type: 'attack', card: 'earth-elemental' },
  },
  {
    title: 'Nearly there',
    text: `The button lights up when nothing is left to do. Don’t dawdle: from turn ${nightfall}, nightfall costs you both life.`,
    ...END,
  },
];

export const FINALE = {
  title: 'Your move',
  text: 'You know the rules now. Whatever glows green can be used.',
  task: 'Finish the Tutor off, in any way you like.',
};

const PUPIL_DECK = [
  'banish',
  'dark-ritual',
  'earth-elemental',
  'giant-strength',
  'apprentice-summoner',
  'blizzard',
  'enrage',
  'haste',
  'fire-elemental',
  'bone-golem',
];
const TUTOR_DECK = [
  'fire-elemental',
  'potion-seller',
  'bone-golem',
  'recharge',
  'silence',
  'unsummon',
  'disenchant',
  'raise-dead',
];

/** What the Tutor plays, by turn. It never attacks, so the pupil cannot lose. */
const TUTOR_PLAYS: Partial<Record<number, CardId>> = { 2: 'fire-elemental', 4: 'potion-seller', 6: 'bone-golem' };

export const TUTORIAL: Setup = {
  rulesVersion: CURRENT_RULESET.version,
  options: CLASSIC_OPTIONS,
  decks: [{ cards: plainCopies(PUPIL_DECK) }, { cards: plainCopies(TUTOR_DECK) }],
  position: { players: [{ magic: HEAD_START }, { magic: HEAD_START, life: TUTOR_LIFE }] },
};

/** The active player's command for a deed, or null if a card that it names is not there. */
export function commandFor(deed: Deed, { players, active }: View): Command | null {
  if (deed.type === 'end') return deed;
  const [own, other] = [players[active], players[otherSeat(active)]];
  const id = (deed.type === 'play' ? own.hand : own.minions)?.find(({ card }) => card === deed.card)?.id;
  const target = deed.friend
    ? own.minions.find(({ card }) => card === deed.friend)
    : other.minions.find(({ card }) => card === deed.enemy);
  if (id === undefined) return null;
  const aim = target && { target: target.id };
  return deed.type === 'play' ? { type: 'play', card: id, ...aim } : { type: deed.type, minion: id, ...aim };
}

export function tutorCommand(view: View): Command {
  const card = TUTOR_PLAYS[view.turn];
  return (card && commandFor({ type: 'play', card }, view)) || { type: 'end' };
}
