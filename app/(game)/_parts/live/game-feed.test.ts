import { expect, test } from 'vitest';
import { withProgress } from './game-feed';

const rows = (...seqs: number[]) => ({ seq: seqs.at(-1), log: seqs.map((seq) => ({ seq, events: [] })) });
const game = rows(0, 1, 2);

test('news that overlaps what is known adds each move once', () => {
  expect(withProgress(game, rows(3))).toEqual(rows(0, 1, 2, 3));
  expect(withProgress(game, rows(2, 3, 4))).toEqual(rows(0, 1, 2, 3, 4));
});

test('old news never takes the game backwards', () => {
  expect(withProgress(game, rows(2))).toBe(game);
  expect(withProgress(game, rows(1))).toBe(game);
});
