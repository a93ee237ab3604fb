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
type Deed =
  | { type: 'play' | 'set' | 'attack' | 'use'; card: CardId; friend?: CardId; enemy?: CardId }
  | { type: 'power'; enemy: CardId }
  | { type: 'end' };

export interface Lesson {
  title: string;
  text: string;
  task: string;
  deed: Deed;
}

const { handLimit, income, schools, nightfall } = CURRENT_RULESET;

const END = { task: 'Press End turn.', deed: { type: 'end' } } as const;
const TUTOR_LIFE = 16;
/** Magic that both have from the start, so that every turn has something to teach, and the snare can be paid for. */
const HEAD_START = 3;

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Minions',
    text: 'Bring the Tutor’s life to 0 to win. Cards cost magic, shown in their blue gem. For this lesson, you start with 5.',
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
    text: `A new minion rests for a turn. Each turn brings magic, ${income[0]} at first and later ${income.at(-1)}, and you keep what you don’t spend.`,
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
    task: 'Drag Seeing Red onto Earth Elemental.',
    deed: { type: 'play', card: 'seeing-red', friend: 'earth-elemental' },
  },
  {
    title: `${handLimit} cards at most`,
    text: `You draw a card each turn, unless you already hold ${handLimit}. Rest your finger or pointer on a card to read it.`,
    task: 'Play Novice Pyromancer.',
    deed: { type: 'play', card: 'novice-pyromancer' },
  },
  {
    title: 'Snares',
    text: 'A snare is set face down, for 1 magic. The Tutor sees that it is there, but not what it is.',
    task: 'Drag Hot Threshold onto the board.',
    deed: { type: 'set', card: 'hot-threshold' },
  },
  {
    title: 'Saving up',
    text: `A snare springs only if you have saved the magic for it. Keep your last 1, and see what meets the Tutor’s next minion.`,
    ...END,
  },
  {
    title: 'Abilities',
    text: 'A minion has one action a turn. Some can spend it on an ability, and not only on an attack.',
    task: 'Drag the wand on Novice Pyromancer onto Bone Golem.',
    deed: { type: 'use', card: 'novice-pyromancer', enemy: 'bone-golem' },
  },
  {
    title: 'Your sorcerer',
    text: 'Every deck has a sorcerer, from one of five schools. Each has a power to use once a turn.',
    task: 'Drag Spark, the round flame, onto Bone Golem.',
    deed: { type: 'power', enemy: 'bone-golem' },
  },
  {
    title: 'Spells',
    text: 'A spell takes effect once and is gone.',
    task: 'Drag Cinder Dart onto Bone Golem.',
    deed: { type: 'play', card: 'cinder-dart', enemy: 'bone-golem' },
  },
  {
    title: 'Going for the win',
    text: 'A minion may attack your opponent once a turn, unless it has just come in or a guard stands in the way.',
    task: 'Drag Earth Elemental onto the Tutor’s portrait.',
    deed: { type: 'attack', card: 'earth-elemental' },
  },
  {
    title: 'Nearly there',
    text: `Don’t dawdle: from turn ${nightfall}, nightfall costs you both life.`,
    ...END,
  },
];

export const FINALE = {
  title: 'Your move',
  text: `Whatever glows green can be used. Giant Strength is from another school, so it costs you ${schools?.surcharge} more.`,
  task: 'Finish the Tutor off, in any way you like.',
};

const PUPIL_DECK = [
  'seeing-red',
  'dark-ritual',
  'earth-elemental',
  'hot-threshold',
  'novice-pyromancer',
  'cinder-dart',
  'giant-strength',
  'deckhand',
  'fire-elemental',
  'hearth-bolt',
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
const TUTOR_PLAYS: Partial<Record<number, CardId[]>> = { 2: ['fire-elemental'], 4: ['potion-seller', 'bone-golem'] };

export const TUTORIAL: Setup = {
  rulesVersion: CURRENT_RULESET.version,
  options: CLASSIC_OPTIONS,
  decks: [{ sorcerer: 'ember', cards: plainCopies(PUPIL_DECK) }, { cards: plainCopies(TUTOR_DECK) }],
  position: { players: [{ magic: HEAD_START }, { magic: HEAD_START, life: TUTOR_LIFE }] },
};

/** The active player's command for a deed, or null if a card that it names is not there. */
export function commandFor(deed: Deed, { players, active }: View): Command | null {
  if (deed.type === 'end') return deed;
  const [own, other] = [players[active], players[otherSeat(active)]];
  const target =
    'friend' in deed
      ? own.minions.find(({ card }) => card === deed.friend)
      : other.minions.find(({ card }) => card === deed.enemy);
  const aim = target && { target: target.id };
  if (deed.type === 'power') return { type: 'power', ...aim };
  const fromHand = deed.type === 'play' || deed.type === 'set';
  const id = (fromHand ? own.hand : own.minions)?.find(({ card }) => card === deed.card)?.id;
  if (id === undefined) return null;
  return deed.type === 'play' || deed.type === 'set'
    ? { type: deed.type, card: id, ...aim }
    : { type: deed.type, minion: id, ...aim };
}

export function tutorCommand(view: View): Command {
  const plays = TUTOR_PLAYS[view.turn]?.map((card) => commandFor({ type: 'play', card }, view));
  return plays?.find(Boolean) ?? { type: 'end' };
}
