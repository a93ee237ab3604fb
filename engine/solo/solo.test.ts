import { describe, expect, test } from 'vitest';
import { CURRENT_RULESET, type GameEvent, openingState, RULESETS, seededRandom, setupSchema } from '..';
import { deckFaults, FORMATS } from '../collection';
import {
  CHAPTERS,
  CHARACTERS,
  dealEncounter,
  dealOffers,
  describeTwist,
  draftDeck,
  ENCOUNTERS,
  VISITOR_ENCOUNTERS,
  isOpen,
  judgeVisitorGame,
  runGold,
} from '.';
import { losingAtMost, slaying, sparing, within, withLife, withMinions, withoutSpells } from './goals';
import { BARROW_THRONE } from './own-cards';
import { winAsVisitor } from './testing/visitor';

const [first, second, third] = [ENCOUNTERS[0]!, ENCOUNTERS[1]!, ENCOUNTERS[2]!];
const starter = CURRENT_RULESET.starters[0].cards;

describe('the campaign', () => {
  test('no two characters share an id or a name', () => {
    expect(new Set(CHARACTERS.flatMap(({ id, name }) => [id, name])).size).toBe(2 * CHARACTERS.length);
  });

  test.each(ENCOUNTERS)('$name has a twist, and a setup that can be stored and opened', (encounter) => {
    const setup = dealEncounter(encounter, starter, seededRandom(1));
    const stored = setupSchema.parse(JSON.parse(JSON.stringify(setup)));
    expect(stored).toEqual(setup);
    expect(openingState(stored)).toMatchObject({ active: 0, result: null });
    expect(encounter.deck.cards).toHaveLength(CURRENT_RULESET.deckSize);
    expect(describeTwist(encounter)).not.toBe('');
  });

  test.each(CHAPTERS)('the prizes of $name are exactly a legal deck', ({ encounters, deck }) => {
    const prizes = encounters.flatMap(({ prize }) => prize);
    expect(prizes.toSorted()).toEqual(deck.cards.toSorted());
    expect(deckFaults(FORMATS.open, prizes)).toEqual([]);
  });

  test('an encounter is open once those before it are won', () => {
    expect([first, second, third].map((each) => isOpen(each, [first.id]))).toEqual([true, true, false]);
  });

  test('a twist is described from its numbers', () => {
    const minions = [{ card: 'air-elemental' }, { card: 'air-elemental' }];
    const twist = { you: { magic: 3 }, foe: { life: 12, magic: 0, minions, ritual: { card: 'dark-ritual' } } };
    expect(describeTwist({ ...first, name: 'Ada', twist })).toBe(
      'Ada starts with 12 life, Air Elemental ×2 and Dark Ritual in play. You start with 3 magic.',
    );
  });

  test('each goal is met up to its limit, and counts only the side that it names', () => {
    const twist = { you: { life: 9, minions: [{ card: 'air-elemental' }] } };
    const state = openingState(dealEncounter({ ...first, twist }, starter, seededRandom(1)));
    const died = (seat: number, card = 'air-elemental') => ({ type: 'left', to: 'graveyard', seat, card });
    const events = [
      ...[0, 1, 0].map((seat) => ({ type: 'turn-started', seat })),
      ...[died(0), died(1), died(1), { ...died(0), to: 'hand' }],
      { type: 'played', seat: 1, card: 'banish' },
      { type: 'played', seat: 0, card: 'air-elemental' },
    ] as GameEvent[];
    const met = [within(2), withLife(9), withMinions(1), losingAtMost(1), slaying(2)];
    const missed = [within(1), withLife(10), withMinions(2), losingAtMost(0), slaying(3)];
    const unspoilt = [withoutSpells, sparing(BARROW_THRONE)];
    expect([...met, ...missed, ...unspoilt].filter((goal) => goal.isMet({ state, events }))).toEqual([
      ...met,
      ...unspoilt,
    ]);
    events.push(...([died(1, BARROW_THRONE.id), { type: 'played', seat: 0, card: 'banish' }] as GameEvent[]));
    expect(unspoilt.filter((goal) => goal.isMet({ state, events }))).toEqual([]);
  });

  test.each(VISITOR_ENCOUNTERS)('a visitor’s win over $name counts only whole, and with its own deal', (encounter) => {
    // The server judges on its main thread, where a master's search has no place.
    expect(encounter.level).not.toBe('master');
    const game = winAsVisitor(encounter);
    expect(judgeVisitorGame(encounter, game)).toContain('win');
    expect(judgeVisitorGame(encounter, { ...game, commands: game.commands.slice(0, -1) })).toEqual([]);
    expect(judgeVisitorGame(encounter, { ...game, seed: game.seed + 1000 })).toEqual([]);
    expect(judgeVisitorGame(encounter, { ...game, commands: Array(100).fill({ type: 'end' }) })).toEqual([]);
  });
});

describe('a draft', () => {
  test('offers three different cards of one rarity, one of them a minion, and in time every card', () => {
    const random = seededRandom(1);
    const offers = Array.from({ length: 100 }, () => dealOffers(CURRENT_RULESET, 3, random)).flat();
    for (const offer of offers) {
      const cards = offer.map(CURRENT_RULESET.card);
      expect([new Set(offer).size, new Set(cards.map(({ rarity }) => rarity)).size]).toEqual([3, 1]);
      expect(cards.map(({ type }) => type)).toContain('minion');
    }
    expect(new Set(offers.flat()).size).toBe(CURRENT_RULESET.cards.length);
  });

  test.each(RULESETS)('gives a rival a whole deck under version $version', (ruleset) => {
    expect(draftDeck(ruleset, 6, seededRandom(1)).map(ruleset.card)).toHaveLength(ruleset.deckSize);
  });

  test('pays by wins, up to what is left of the day’s cap', () => {
    expect([runGold(0), runGold(3), runGold(7), runGold(7, 40), runGold(3, 50)]).toEqual([0, 15, 50, 10, 0]);
  });
});
