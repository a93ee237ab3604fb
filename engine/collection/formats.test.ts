import { expect, test } from 'vitest';
import { checkDeck, deckFaults, FORMAT_IDS, formatOnSite, FORMATS } from '.';
import { BEST_CLASSIC_DECK, CURRENT_RULESET, RULESET_1 } from '..';
import { recipesOf } from '../bot/decks';

const EVERYTHING = new Map(CURRENT_RULESET.cards.map(({ id }) => [id, 2]));
const { cards } = BEST_CLASSIC_DECK;

test.each(FORMAT_IDS)('%s takes each of its ready-made decks', (id) => {
  for (const recipe of recipesOf(FORMATS[id])) expect(deckFaults(FORMATS[id], recipe.cards, EVERYTHING)).toEqual([]);
});

test('only Standard asks for the copies', () => {
  expect(checkDeck(cards, new Map())).toMatchObject({
    reasons: ['You lack 20 cards.'],
    playable: { standard: false, open: true, classic: true, anything: true },
  });
});

test('Classic is the 22 classic cards under the first rules', () => {
  const allowed = CURRENT_RULESET.cards.filter(
    ({ id }) => !deckFaults(FORMATS.classic, [id]).includes('It holds 1 card that Classic does not have.'),
  );
  expect(allowed).toHaveLength(22);
  expect(FORMATS.classic.ruleset).toBe(RULESET_1);
});

test('Anything limits the size alone', () => {
  const faults = (size: number) => deckFaults(FORMATS.anything, Array(size).fill('banish'));
  expect([4, 5, 60, 61].map(faults)).toEqual([
    ['Add 1 card: a deck has at least 5.'],
    [],
    [],
    ['Remove 1 card: a deck has at most 60.'],
  ]);
  expect(deckFaults(FORMATS.open, Array(20).fill('banish'))).toEqual(['A deck may hold only 2 of Banish.']);
});

test("a host's ban holds in Standard, and in no other format", () => {
  expect(FORMAT_IDS.map((id) => deckFaults(formatOnSite(id, ['banish']), cards, EVERYTHING))).toEqual([
    ['Banish is banned from Standard on this site.'],
    [],
    [],
    [],
  ]);
});
