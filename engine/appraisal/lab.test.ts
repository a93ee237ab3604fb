import { expect, test } from 'vitest';
import { CURRENT_RULESET, SCHOOLS, seededRandom, shuffled } from '..';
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
  expect(after.every(({ early }) => early.includes('kraken'))).toBe(true);
  const undone = after.map(({ opponent, early }) => [
    opponent,
    early.map((id) => (id === 'kraken' ? deck.cards[0] : id)),
  ]);
  expect(undone).toEqual(before.map(({ opponent, early }) => [opponent, early]));
});

/** Games whose results are known: a coin, which `favour` weights by the list and its early cards. */
const rigged = (favour: (batch: LabBatch, early: string[]) => number) => (batch: LabBatch) =>
  Array.from({ length: batch.deals }, (_, at) => {
    const random = seededRandom(batch.firstDeal + at);
    const early = shuffled(batch.cards, random).slice(0, 10);
    return { opponent: at % archetypes.length, early, points: Number(random() < 0.5 + favour(batch, early)) };
  });

test('names the card that loses games, and the swap that wins them', async () => {
  const venue = rigged((_, early) => 0.1 * (Number(early.includes('kraken')) - Number(early.includes('weathervane'))));
  const { weakest, swaps, score } = await lastReport(venue, ['moray', 'kraken', 'oilskin']);
  expect(weakest[0]).toMatchObject({ card: 'weathervane', pull: { mean: expect.closeTo(-10, -1) } });
  expect(swaps[0]).toMatchObject({ out: 'weathervane', in: 'kraken', holds: true });
  expect(score.sample).toBe(6000);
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
  expect(nearestArchetype(starters[0].cards, 'ember')?.name).toBe('Midnight Library');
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
