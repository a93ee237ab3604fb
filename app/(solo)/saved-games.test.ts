// If this fails, a game that a release left in someone's browser no longer opens.
import { expect, test, vi } from 'vitest';
import { visitorGame } from './_parts/campaign/visitor-game';
import { savedTry } from './_parts/puzzles/kept-lines';
import { savedLesson } from './tutorial/saved-lesson';

const move = { author: 0, command: { type: 'end' } };
const encounter = { encounter: 'miller', starter: 'elements', seed: 7, moves: [move], over: false };

const RELEASED = {
  'sorcery.tutorial': [move],
  'sorcery.puzzle-lines': [{ id: 'p1', commands: [move.command] }],
  'sorcery.campaign-game': encounter,
};

test('a lesson, a puzzle’s try and an encounter open as saved games', () => {
  const storage = { getItem: (key: string) => JSON.stringify(RELEASED[key]) };
  vi.stubGlobal('window', { localStorage: storage, sessionStorage: storage });
  expect(savedLesson.get()).toEqual({ moves: [move] });
  expect(savedTry('p1', 0).get()).toEqual({ moves: [move] });
  expect(visitorGame.get()).toEqual(encounter);
});
