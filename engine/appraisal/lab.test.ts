import { expect, test } from 'vitest';
import { CURRENT_RULESET, SCHOOLS, seededRandom } from '..';
import { recipesOf } from '../bot/decks';
import { deckCode, EVERY_CARD, nearestArchetype, sparesFor } from '../collection';
import { BOTS_TABLE, type LabBatch, playLabBatch, testDeck } from '.';

const { archetypes, starters, cards } = CURRENT_RULESET;
const deck = { cards: archetypes[2].cards, sorcerer: 'gale' } as const;

async function lastReport(venue: (batch: LabBatch) => ReturnType<typeof playLabBatch>, spares: string[]) {
  let last;
  for await (last of testDeck(deck, spares, async (batch) => venue(batch), 1));
  return last;
}

test('two lists that differ in one place get the same deals', () => {
  const batch = { ...deck, firstDeal: 7, deals: 40, watched: 0 };
  const [before, after] = [playLabBatch(batch), playLabBatch({ ...batch, cards: deck.cards.with(0, 'kraken') })];
  expect(before.length).toBeGreaterThan(10);
  expect(after.map(({ opponent }) => opponent)).toEqual(before.map(({ opponent }) => opponent));
  expect(playLabBatch(batch)).toEqual(before);
});

/** Games whose results are known: a coin for each deal, which `favour` weights. */
const rigged = (favour: (batch: LabBatch) => number) => (batch: LabBatch) =>
  Array.from({ length: batch.deals }, (_, at) => ({
    opponent: at % archetypes.length,
    points: Number(seededRandom(batch.firstDeal + at)() < 0.5 + favour(batch)),
  }));

test('names the card that is least missed, and the swap that wins games', async () => {
  const worth = { blank: -0.05, weathervane: -0.05, kraken: 0.05 };
  const venue = rigged(({ cards }) => cards.reduce((sum, card) => sum + (worth[card] ?? 0), 0));
  const { weakest, swaps } = await lastReport(venue, ['moray', 'kraken', 'oilskin']);
  expect(weakest.slice(0, 2)).toMatchObject([
    { card: 'weathervane', worth: { mean: 0 } },
    { worth: { mean: expect.closeTo(5, -0.5) } },
  ]);
  expect(swaps[0]).toMatchObject({ out: 'weathervane', in: 'kraken', holds: true });
});

test('claims no gain for a card that wins only in the games that chose it', async () => {
  const venue = rigged(({ cards, watched }) => (watched !== undefined && cards.includes('kraken') ? 0.3 : 0));
  const { swaps } = await lastReport(venue, ['moray', 'kraken']);
  expect(swaps).toMatchObject([{ in: 'kraken', holds: false }, { holds: false }]);
});

test('every spare card of a school has a place in the first heat', () => {
  for (const school of SCHOOLS) expect(sparesFor([], school, EVERY_CARD).length).toBeLessThanOrEqual(80);
  expect(
    sparesFor(
      ['kraken'],
      'sea',
      new Map([
        ['kraken', 1],
        ['moray', 1],
        ['cutpurse', 2],
      ]),
    ),
  ).toEqual(['moray']);
});

test('a deck is of the archetype that it shares most with, or of none', () => {
  expect(nearestArchetype(archetypes[1].cards.slice(3), 'ember')).toBe(archetypes[1]);
  expect(nearestArchetype(starters[0].cards, 'ember')).toBeUndefined();
  expect(
    nearestArchetype(
      cards.slice(0, 20).map(({ id }) => id),
      'sea',
    ),
  ).toBeUndefined();
});

test('the bots’ table is of today’s built-in decks', () => {
  for (const { id, cards } of recipesOf(CURRENT_RULESET)) expect(BOTS_TABLE.decks[id]?.code, id).toBe(deckCode(cards));
});
