import { expect, test } from 'vitest';
import { apply, CURRENT_RULESET, legalCommands, onlineOptions, openingState, seededRandom } from '..';
import { type EffectPlace, placeAfter, placeOf, placeOfBonus } from '../cards/schema';
import type { EffectSpec } from '../cards/spec';
import {
  abilitiesOf,
  asType,
  deckWith,
  freeMoments,
  type MadeCard,
  madeCardSchema,
  measuresFor,
  PLAIN_ART,
  rulesetWith,
  whomFor,
  withAbilities,
  writeCardFile,
} from '.';
import { readCardFile } from './read';
import { fuzzGame, randomCard } from './testing/fuzz';

const COPIES = CURRENT_RULESET.cards.map(({ spec }) => madeCardSchema.parse({ ...spec, id: 'made-1', art: PLAIN_ART }));
const textOf = (card: MadeCard) => rulesetWith([card]).card(card.id).text;

test('every built-in card can be rebuilt from the menus', () => {
  const shape = (who: unknown) => (typeof who === 'object' ? Object.keys(who!) : who);
  const check = (effects: EffectSpec[], first: EffectPlace) =>
    effects.forEach((effect, at) => {
      const place = placeAfter(first, effects.slice(0, at));
      if ('who' in effect) expect(whomFor(effect, place).map(shape)).toContainEqual(shape(effect.who));
      if ('per' in effect && effect.per) expect(measuresFor(effect, place)).toContain(effect.per);
    });
  for (const card of COPIES) {
    const abilities = abilitiesOf(card);
    for (const [at, { moment, action }] of abilities.entries()) {
      expect(freeMoments(card.type, abilities.slice(0, at))).toContainEqual(moment);
      check(action.effects, placeOf(card.type, moment));
      check(action.bonus?.effects ?? [], placeOfBonus(placeOf(card.type, moment), action.effects));
    }
    expect(textOf(withAbilities(card, abilities))).toBe(textOf(card));
  }
});

test('a card stays valid when its type changes, or an effect that others lean on goes', () => {
  const random = seededRandom(20);
  for (let made = 0; made < 200; made++) {
    const card = randomCard('made-1', random);
    const reversed = abilitiesOf(card).map((each) => ({
      ...each,
      action: { ...each.action, effects: each.action.effects.toReversed() },
    }));
    const edits = [
      withAbilities(card, reversed),
      ...(['minion', 'spell', 'enchantment', 'ritual'] as const).map((type) => asType(card, type)),
    ];
    expect(edits.map((edit) => madeCardSchema.safeParse(edit).error?.message).filter(Boolean)).toEqual([]);
  }
});

test('no valid card throws, breaks an invariant, leaks or goes past the budget', () => {
  const games = Array.from({ length: 80 }, (_, seed) => fuzzGame(seed));
  expect(games.flatMap(({ fault }) => fault ?? [])).toEqual([]);
  expect(games.reduce((sum, { played }) => sum + played, 0)).toBeGreaterThan(400);
});

test('magic that multiplies itself stays a number, and an endless chain draws the game at its hundredth trigger', () => {
  const effects = [
    { kind: 'magic', amount: 20, per: 'magic' },
    { kind: 'enchant', who: 'self', card: 'giant-strength' },
  ];
  const card = madeCardSchema.parse({ ...COPIES[0], triggers: [{ cue: { event: 'enchant', whose: 'any' }, effects }] });
  const state = openingState({
    rulesVersion: CURRENT_RULESET.version,
    ownCards: [card],
    options: onlineOptions(CURRENT_RULESET),
    decks: [{ cards: [] }, { cards: [] }],
    position: { players: [{ magic: 5, hand: ['haste'], minions: [{ card: card.id }] }, {}] },
  });
  const outcome = apply(state, legalCommands(state)[0]!);
  if (!outcome.ok) throw new Error(outcome.refusal.message);
  expect(outcome.state.result).toEqual({ winner: null, reason: 'trigger-limit' });
  expect(outcome.state.players[0].magic).toBeLessThan(100 * 20 * 9999);
  expect(JSON.stringify(outcome.events).length).toBeLessThan(100_000);
});

test('chosen cards take places in a deck, which keeps its size', () => {
  const deck = deckWith(rulesetWith([COPIES[0]!]), CURRENT_RULESET.starters[0].cards, ['made-1', 'made-1']);
  expect([deck.length, deck.filter((id) => id === 'made-1').length]).toEqual([20, 2]);
});

test('a file gives back its cards, however it was saved, or names what is wrong', () => {
  const cards = COPIES.slice(0, 3).map((card, at) => ({ ...card, id: `made-${at + 1}`, flavour: 'Déjà vu' }));
  const text = writeCardFile({ name: 'Three', cards });
  for (const saved of [
    text,
    Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
  ]) {
    expect(readCardFile(saved)).toEqual({ ok: true, name: 'Three', cards });
  }
  const messageOf = (source: string) => Object(readCardFile(source)).message;
  expect(messageOf('')).toBe('The file is empty.');
  expect(messageOf(text.slice(0, 99))).toContain('not valid JSON');
  expect(messageOf(text.replace('"cost": 0', '"cost": "0"'))).toBe('Card 1: "cost" must be a whole number.');
  expect(messageOf(text.replace('"version": 1', '"version": 2'))).toContain('"version" must be 1');
  expect(messageOf('['.repeat(100_000) + ']'.repeat(100_000))).toBe('Card 1 must be an object.');
});

test.each(['علی\u200cرضا', '🧙\u200d♀️ Witch'])('the name %s keeps its joiner', (name) => {
  const file = JSON.stringify({ type: 'minion', name, cost: 1, attack: 1, defence: 1 });
  expect(readCardFile(file)).toMatchObject({ ok: true, cards: [{ name }] });
});
