import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairTickets } from './pairing';

const ticket = (accountId, rating, seconds = 0, lastOpponentId = null) => ({
  accountId,
  rating,
  waitedMs: seconds * 1000,
  lastOpponentId,
});
const pairs = (...tickets) => pairTickets(tickets).map(([a, b]) => a.accountId + b.accountId);

test('the nearest ratings are paired first', () => {
  expect(pairs(ticket('a', 1400), ticket('b', 1480), ticket('c', 1500))).toEqual(['bc']);
});

test('the window widens with waiting', () => {
  expect(pairs(ticket('a', 1400), ticket('b', 1700))).toEqual([]);
  expect(pairs(ticket('a', 1400, 7), ticket('b', 1700))).toEqual(['ab']);
});

test("last game's opponents are kept apart while there is someone else", () => {
  const [a, b] = [ticket('a', 1500, 6, 'b'), ticket('b', 1500, 6, 'a')];
  expect(pairs(a, b, ticket('c', 1600))).toEqual(['ac']);
  expect(pairs(a, b, ticket('c', 2400))).toEqual([]);
  expect(pairs(a, b)).toEqual(['ab']);
  expect(pairs(ticket('a', 1500, 1, 'b'), ticket('b', 1500, 1, 'a'))).toEqual([]);
});

test('nobody is paired twice, and of those who have waited 20 seconds at most one is left', () => {
  const player = fc.record({ rating: fc.integer({ min: 0, max: 3000 }), seconds: fc.nat(40), last: fc.nat(8) });
  const property = fc.property(fc.array(player, { maxLength: 9 }), (players) => {
    const tickets = players.map(({ rating, seconds, last }, id) => ticket(`${id}`, rating, seconds, `${last}`));
    const paired = pairTickets(tickets).flat();
    expect(new Set(paired).size).toBe(paired.length);
    const left = tickets.filter((waiting) => !paired.includes(waiting));
    if (left.some(({ waitedMs }) => waitedMs >= 20_000)) expect(left).toHaveLength(1);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
