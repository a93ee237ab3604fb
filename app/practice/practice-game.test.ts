import { expect, test } from 'vitest';
import { positionHash, replay } from '@/engine';
import released from './fixtures/saved-by-0.1.json';
import { gameToOpen, newGame } from './practice-game';

const ended = { author: 0, command: { type: 'end' } };
const saved = { ...newGame({ level: 'greedy', ownDeck: 'elements' }, 1), moves: [ended] };

test('an unfinished game is taken up again, unless another level is asked for', () => {
  expect(gameToOpen(JSON.parse(JSON.stringify(saved)), null)).toEqual(saved);
  expect(gameToOpen(saved, 'greedy')).toEqual(saved);
  expect(gameToOpen(saved, 'wizard')).toEqual(saved);
  expect(gameToOpen(saved, 'master')).toMatchObject({ choices: { level: 'master', ownDeck: 'elements' }, moves: [] });
});

test.each(released)('a game saved by the first release opens where it was left (%#)', ({ stored, hash }) => {
  const { setup, moves } = gameToOpen(stored, null);
  expect([setup.rulesVersion, moves]).toEqual([1, stored.moves]);
  expect(positionHash(replay(setup, moves).state)).toBe(hash);
});

test('a saved game keeps its cards, whatever becomes of its recipe', () => {
  const renamed = { ...saved, choices: { ...saved.choices, ownDeck: 'retired' } };
  expect(gameToOpen(renamed, null).setup).toEqual(saved.setup);
});

test('a finished game leaves only its choices', () => {
  const finished = { ...saved, moves: [{ author: 1, command: { type: 'concede' } }] };
  expect(gameToOpen(finished, null)).toMatchObject({ choices: saved.choices, moves: [] });
});

test.each([
  null,
  7,
  'text',
  [],
  { ...saved, seat: 2 },
  { ...saved, moves: [ended, ended] },
  { ...saved, moves: [{}] },
  { ...saved, setup: { ...saved.setup, rulesVersion: 99 } },
])('a new game is dealt when storage holds no game (%#)', (stored) =>
  expect(gameToOpen(stored, null)).toMatchObject({ choices: { level: 'novice' }, seat: 0, moves: [] }),
);
