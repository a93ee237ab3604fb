import { expect, test } from 'vitest';
import {
  apply,
  CURRENT_RULESET,
  deal,
  describeEvent,
  legalCommands,
  onlineOptions,
  openingState,
  plainCopies,
  type Random,
  rulesetOf,
  seededRandom,
} from '..';
import { pick } from '../testing/random-games';
import { cardSchema } from './schema';
import { actionsOf, type CardSpec, effectsOf } from './spec';

const SPECS = CURRENT_RULESET.cards.map(({ spec }) => spec);
const printed = { id: 'made', name: 'Made', rarity: 'common', cost: 1, flavour: '' };
const spell = (...effects: object[]) => ({ type: 'spell', ...printed, cast: { effects } });
const watcher = (cue: object, effect: object) => ({
  type: 'minion',
  ...printed,
  attack: 1,
  defence: 1,
  triggers: [{ cue, effects: [effect] }],
});

test('every printed card survives as JSON', () => {
  expect(SPECS.map((spec) => cardSchema.parse(JSON.parse(JSON.stringify(spec))))).toEqual(SPECS);
});

test.each([
  ['destroys a player', spell({ kind: 'destroy', who: 'opponent' })],
  ['damages a ritual', spell({ kind: 'damage', who: 'an-enemy-ritual', amount: 1 })],
  ['is a spell that speaks of itself', spell({ kind: 'ward', who: 'self' })],
  ['speaks of "it" before any target', spell({ kind: 'ward', who: 'it' })],
  ['has two targets', spell({ kind: 'ward', who: 'a-friend' }, { kind: 'destroy', who: 'an-enemy' })],
  ['aims a trigger', watcher({ event: 'enter', whose: 'any' }, { kind: 'ward', who: 'a-friend' })],
  ['speaks of "it" as a turn ends', watcher({ event: 'turn-end', whose: 'friend' }, { kind: 'ward', who: 'it' })],
  ['does nothing', spell()],
  ['has a huge number', spell({ kind: 'draw', amount: 1e9 })],
  ['brings its own text', { ...spell({ kind: 'draw', amount: 1 }), text: 'Win.' }],
  ['has a control character in its name', { ...spell({ kind: 'draw', amount: 1 }), name: 'A\x1b[2J' }],
])('a card that %s is refused', (_, spec) => {
  expect(cardSchema.safeParse(spec).success).toBe(false);
});

test('a card that summons a spell is refused by its ruleset', () => {
  const ownCards = [cardSchema.parse(spell({ kind: 'summon', card: 'banish', amount: 1 }))];
  expect(() => rulesetOf({ rulesVersion: 1, ownCards })).toThrow('no such minion');
});

const EFFECTS = SPECS.flatMap(effectsOf);
const WHOM = EFFECTS.flatMap((effect) => ('who' in effect ? [effect.who] : []));
const CUES = SPECS.flatMap((spec) => actionsOf(spec).triggers.map(({ cue }) => cue));

/** A printed card with its effects, their aims and its cues swapped for others', until the schema takes it. */
function mongrel(id: string, random: Random): CardSpec {
  const effect = () => {
    const found = pick(EFFECTS, random);
    return 'who' in found ? { ...found, who: pick(WHOM, random) } : found;
  };
  const swap = (key: string, value: unknown) => {
    if (key === 'effects') return Array.from({ length: 1 + Math.floor(random() * 3) }, effect);
    return key === 'cue' ? pick(CUES, random) : value;
  };
  const base = JSON.stringify({ ...pick(SPECS, random), id, cost: 1 });
  for (;;) {
    const { data } = cardSchema.safeParse(JSON.parse(base, swap));
    if (data) return data;
  }
}

test('no card that the schema takes throws in a game, or is refused once listed', () => {
  const played = new Set<string>();
  for (let seed = 0; seed < 100; seed++) {
    const random = seededRandom(seed);
    const ownCards = Array.from({ length: 12 }, (_, at) => mongrel(`made-${seed}-${at}`, random));
    const ruleset = rulesetOf({ rulesVersion: CURRENT_RULESET.version, ownCards });
    const deck = plainCopies(ownCards.map(({ id }) => id));
    let state = openingState(deal(ruleset, [deck, deck], onlineOptions(ruleset), random));
    for (let moves = 0; moves < 100 && !state.result; moves++) {
      const outcome = apply(state, pick(legalCommands(state), random));
      if (!outcome.ok) throw new Error(outcome.refusal.message);
      for (const event of outcome.events) {
        describeEvent(event, ['A', 'B'], ruleset);
        if (event.type === 'played') played.add(event.card);
      }
      state = outcome.state;
    }
  }
  expect(played.size).toBeGreaterThan(700);
});
