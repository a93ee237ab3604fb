import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { viewFor } from '@/engine';
import { copies, position, type Scenario } from '@/engine/testing/scenario';
import type { TableMove } from '../model/session';
import { Playback } from './playback';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});
afterEach(() => void vi.useRealTimers());

function watching(game: Scenario) {
  const start = viewFor(game.state, 0);
  const moves: TableMove[] = [{ seq: 0, events: [] }];
  const playback = new Playback(start, moves);
  return {
    playback,
    start,
    life: () => playback.read().view.players[1].life,
    record: () => moves.push({ seq: moves.length, events: game.events }),
    deliver: () => playback.follow(viewFor(game.state, 0), [...moves]),
  };
}

function attacks(count: number) {
  const game = position({ me: { board: copies(5, 'Air Elemental') } });
  const table = watching(game);
  for (let nth = 1; nth <= count; nth++) {
    game.attack(`Air Elemental #${nth}`);
    table.record();
  }
  table.deliver();
  return table;
}

test('a new move is played out, and then the table rests on it', () => {
  const { playback, life } = attacks(1);
  expect([life(), playback.read().effects[0]?.type]).toEqual([20, 'lunge']);
  vi.runAllTimers();
  expect([life(), playback.read().settled]).toEqual([19, true]);
});

test('a jump is shown at once', () => {
  expect(attacks(4).life()).toBe(16);
});

test('a step back, such as a refused move, undoes it at once and for good', () => {
  const { playback, start } = attacks(1);
  playback.follow(start, [{ seq: 0, events: [] }]);
  expect(playback.read().view).toBe(start);
  vi.runAllTimers();
  expect(playback.read().view).toBe(start);
});

test('the answer to a move that is already shown replaces it without playing it again', () => {
  const { playback, deliver } = attacks(1);
  vi.runAllTimers();
  deliver();
  expect(playback.read()).toMatchObject({ settled: true, effects: [] });
});

test('the further behind it is, the faster it plays', () => {
  const timeFor = (turns: number) => {
    const game = position({ me: { board: copies(2, 'Potion Seller') }, them: { board: copies(2, 'Potion Seller') } });
    const { record, deliver } = watching(game);
    for (let turn = 0; turn < turns; turn++) {
      game.end();
      record();
      deliver();
    }
    const start = Date.now();
    vi.runAllTimers();
    return Date.now() - start;
  };
  expect(timeFor(8)).toBeLessThan(timeFor(2) * 3);
});
