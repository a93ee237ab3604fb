// What the editor may offer at each point of a card. The schema decides, so whatever is chosen makes a valid card.
import type { CardType } from '../cards/definition';
import { cueFault, effectFault, type Moment, type EffectPlace } from '../cards/schema';
import { cue, type ConditionSpec, effect, type EffectSpec, type Measure, type Who } from '../cards/spec';

export type EffectKind = EffectSpec['kind'];

/** Each kind of effect as it is first added. */
export const EFFECTS: { [Each in EffectKind]: { label: string; first: EffectSpec & { kind: Each } } } = {
  damage: { label: 'Deal damage', first: { kind: 'damage', who: 'an-enemy', amount: 2 } },
  give: { label: 'Change attack and defence', first: { kind: 'give', who: 'a-friend', attack: 1, defence: 1 } },
  destroy: { label: 'Destroy', first: { kind: 'destroy', who: 'an-enemy' } },
  unsummon: { label: 'Return to the hand', first: { kind: 'unsummon', who: 'an-enemy' } },
  enchant: { label: 'Put on an enchantment', first: { kind: 'enchant', who: 'a-friend', card: 'giant-strength' } },
  disenchant: { label: 'Remove an enchantment', first: { kind: 'disenchant', who: 'an-enemy' } },
  ward: { label: 'Give Ward', first: { kind: 'ward', who: 'a-friend' } },
  ready: { label: 'Give an action', first: { kind: 'ready', who: 'a-friend' } },
  summon: { label: 'Summon', first: { kind: 'summon', card: 'air-elemental', amount: 1 } },
  draw: { label: 'Draw cards', first: { kind: 'draw', amount: 1 } },
  heal: { label: 'Gain life', first: { kind: 'heal', amount: 2 } },
  magic: { label: 'Gain magic', first: { kind: 'magic', amount: 1 } },
  drain: { label: 'Make your opponent lose magic', first: { kind: 'drain', amount: 1 } },
  charge: { label: 'Change your ritual’s charges', first: { kind: 'charge', amount: 2 } },
  raise: { label: 'Raise a minion into play', first: { kind: 'raise', defence: 1 } },
  recall: { label: 'Raise a minion to your hand', first: { kind: 'recall', defence: 1 } },
  consume: { label: 'Consume a dead minion', first: { kind: 'consume' } },
};

/** Those that an effect meant for enemies, or for friends, falls back on come first. */
const ENEMIES: readonly Who[] = ['an-enemy', 'opponent', 'enemies', { anEnemyUpTo: 2 }, 'an-enemy-ritual'];
const FRIENDS: readonly Who[] = [
  'a-friend',
  'self',
  'friends',
  'other-friends',
  'neighbours',
  'leftmost-friend',
  'you',
];
const EITHER: readonly Who[] = ['it', 'a-minion', 'a-minion-or-ritual', 'every-minion', 'every-other', 'both-players'];

const MEASURES: readonly Measure[] = [
  'minions',
  'enemy-minions',
  'deficit',
  'magic',
  'charges',
  'graveyard',
  'buried-attack',
  'own-enchantments',
  'face-down',
];

export const CONDITIONS: readonly [ConditionSpec, ...ConditionSpec[]] = [
  { measure: 'magic', atLeast: 4 },
  { measure: 'deficit', atLeast: 1 },
  { measure: 'graveyard', atLeast: 2 },
  { measure: 'charges', atLeast: 2 },
  { measure: 'face-down', atLeast: 1 },
];

const EVENTS = [
  'turn-start',
  'turn-end',
  'death',
  'enter',
  'leave',
  'attack',
  'strike',
  'wound',
  'enchant',
  'spell',
  'spring',
];
const CUES = EVENTS.flatMap((event) =>
  ['self', 'friend', 'other-friend', 'enemy', 'any'].flatMap((whose) => cue.safeParse({ event, whose }).data ?? []),
);

/** The effect with `change` made, if it can then stand in this place. */
export function changed(base: EffectSpec, change: object, place: EffectPlace): EffectSpec | undefined {
  const { data } = effect.safeParse({ ...base, ...change });
  return data && !effectFault(data, place) ? data : undefined;
}

export function whomFor(base: EffectSpec, place: EffectPlace): Who[] {
  const { first } = EFFECTS[base.kind];
  const [near, far] = 'who' in first && first.who === 'a-friend' ? [FRIENDS, ENEMIES] : [ENEMIES, FRIENDS];
  return [...near, ...EITHER, ...far].filter((who) => changed(base, { who }, place));
}

export function measuresFor(base: EffectSpec, place: EffectPlace): Measure[] {
  return MEASURES.filter((per) => changed(base, { per }, place));
}

export function momentsFor(type: CardType): Moment[] {
  const cues = CUES.filter((each) => !cueFault(type, each));
  // A new snare takes the first, which should be one that it is plain how to use.
  const snare = cues.toSorted((a, b) => Number(b.event === 'attack') - Number(a.event === 'attack'));
  return { snare, spell: ['play' as const], ritual: cues }[String(type)] ?? ['play', 'use', ...cues];
}
