import { expect, test } from 'vitest';
import { deckCode, readDeckOrCode } from '.';

const CARDS = ['banish', 'haste', 'haste'];
const LINK = `https://cards.example/decks/shared/${deckCode(CARDS)}`;

test.each([
  [`${deckCode(CARDS)}/`, null],
  [`${LINK}/`, null],
  [`${LINK}?name=Fast+%26+loose`, 'Fast & loose'],
  [`${LINK}/?name=Rush#top`, 'Rush'],
  [`Try <${LINK}?name=Rush> tonight`, 'Rush'],
  [`[my deck](${LINK}?name=Rush)`, 'Rush'],
])('%s gives its deck and its name', (text, title) => {
  expect(readDeckOrCode(text)).toMatchObject({ cards: CARDS, problems: [], title });
});

test("another site's link gets advice", () => {
  expect(readDeckOrCode('https://cards.example/decks/123').problems).toEqual([
    { line: 1, message: 'This is not a link to a shared Sorcery deck. Copy the list itself, and paste that.' },
  ]);
});

test('a sideboard is among the problems, but is not a line to mend', () => {
  const { cards, problems, unread } = readDeckOrCode('Haste\n2 Banihs\nSideboard\nEnrage');
  expect(cards).toEqual(['haste']);
  expect(problems.map(({ line }) => line)).toEqual([2, 4]);
  expect(unread).toMatchObject([{ line: 2, text: '2 Banihs', suggestion: 'banish' }]);
});
