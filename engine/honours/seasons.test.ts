import { expect, test } from 'vitest';
import { seededRandom } from '..';
import { seasonChange } from './seasons';

const WIN = { points: 0, fromOpponent: 0, ratingChange: 25, lost: false };

test('a win earns its rating up to 10, and a loss costs 4 but no rank', () => {
  expect([3, 25, -2].map((ratingChange) => seasonChange({ ...WIN, ratingChange }).change)).toEqual([3, 10, 0]);
  expect([0, 29, 30, 82].map((points) => seasonChange({ ...WIN, points, lost: true }).change)).toEqual([0, -4, 0, -2]);
});

test('a win says when its opponent had too little left to give', () => {
  expect([20, 26, 30, 300].map((fromOpponent) => seasonChange({ ...WIN, fromOpponent }))).toEqual([
    { change: 10, capped: false },
    { change: 4, capped: true },
    { change: 0, capped: true },
    { change: 0, capped: true },
  ]);
});

test.each([1, 2, 5])('in any order of wins and losses, %i opponents give at most 30 points each', (opponents) => {
  const random = seededRandom(opponents);
  const given = Array(opponents).fill(0);
  let [points, highest] = [0, 0];
  for (let game = 0; game < 1000; game++) {
    const from = game % opponents;
    const { change } = seasonChange({ ...WIN, points, fromOpponent: given[from], lost: random() < 0.3 });
    points += change;
    given[from] += change;
    highest = Math.max(highest, points);
  }
  expect(highest).toBe(30 * opponents);
});
