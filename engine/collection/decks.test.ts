import { expect, test } from 'vitest';
import { checkDeck, deckCode, decksBrokenBy, ECONOMY, fillDeck, readDeckCode, readDeckOrCode } from '.';
import { CURRENT_RULESET } from '..';

const EVERYTHING = new Map(CURRENT_RULESET.cards.map(({ id }) => [id, 2]));

test.each([...CURRENT_RULESET.archetypes, ...CURRENT_RULESET.starters])(
  '$name is legal, and survives as a code',
  ({ cards }) => {
    expect(checkDeck(cards, EVERYTHING).reasons).toEqual([]);
    expect(readDeckCode(deckCode(cards))).toEqual({ ok: true, cards: cards.toSorted(), sorcerer: null });
  },
);

test('a check gives every reason, and prices only the copies that a deck may hold', () => {
  const check = checkDeck(['haste', 'haste', 'haste', 'standstill'], new Map([['haste', 1]]));
  expect(check.reasons).toEqual([
    'Add 16 cards: a deck has 20.',
    'A deck may hold only 2 of Haste.',
    'You lack 2 cards.',
  ]);
  expect(check.dust).toBe(ECONOMY.craftCost.epic + ECONOMY.craftCost.legendary);
});

test('a deck is broken only by losing a copy that it needs and does not get back', () => {
  const decks = [{ cards: ['haste'] }, { cards: ['haste', 'haste'] }, { cards: ['enrage'] }];
  const owned = new Map([['haste', 2]]);
  expect(decksBrokenBy(decks, owned, ['haste'])).toEqual([decks[1]]);
  expect(decksBrokenBy(decks, owned, ['haste'], ['haste'])).toEqual([]);
});

test('no two cards share a code; a new card that does needs another name', () => {
  for (const { id } of CURRENT_RULESET.cards)
    expect(readDeckCode(deckCode([id]))).toEqual({ ok: true, cards: [id], sorcerer: null });
});

test('a code that has been shared reads the same for ever', () => {
  const cards = [...Array(5).fill('air-elemental'), 'haste'];
  expect(deckCode(cards)).toMatchInlineSnapshot(`"S1q3Yzq3YwNPmEN6"`);
  expect(readDeckOrCode(` https://example.org/decks/shared/${deckCode(cards)}?name=Mine\n`).cards).toEqual(cards);
});

test('a code names the sorcerer only if it is not the usual one', () => {
  expect(deckCode(['banish'], 'grave')).toBe(deckCode(['banish']));
  expect(readDeckCode(deckCode(['banish'], 'sea'))).toEqual({ ok: true, cards: ['banish'], sorcerer: 'sea' });
  expect(readDeckCode(deckCode(['banish'], 'sea').replace('S24', 'S23')).ok).toBe(false);
});

test('a code that is cut short, mistyped or too new is refused, never misread', () => {
  const code = deckCode(['air-elemental', 'banish', 'banish', 'haste', 'standstill']);
  for (let at = 0; at < code.length; at++) {
    expect(readDeckCode(code.slice(0, at)).ok).toBe(false);
    expect(readDeckCode(code.slice(0, at) + (code[at] === 'x' ? 'y' : 'x') + code.slice(at + 1)).ok).toBe(false);
  }
  expect(readDeckCode('S3AAAA')).toMatchObject({ message: expect.stringContaining('newer version') });
});

test('filling keeps the chosen cards, and adds owned ones up to a legal deck with minions in it', () => {
  const deck = fillDeck(['standstill', 'haste'], EVERYTHING);
  expect(deck.slice(0, 2)).toEqual(['standstill', 'haste']);
  expect(checkDeck(deck, EVERYTHING).reasons).toEqual([]);
  expect(deck.filter((id) => CURRENT_RULESET.card(id).type === 'minion').length).toBeGreaterThan(7);
  expect(fillDeck([], new Map([['standstill', 3]]))).toEqual(['standstill']);
});
