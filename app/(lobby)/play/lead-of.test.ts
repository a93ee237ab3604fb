import { expect, test } from 'vitest';
import { leadOf } from './lead-of';

const quiet = { counts: { ranked: 0, casual: 0 }, byDays: [], challenges: [] };
const listed = { id: 'c', from: 'Ada', to: null, mine: false };
const turn = { id: 'g', opponent: 'Bo', yourTurn: true };
const goalOf = (facts) => leadOf({ ...quiet, ...facts })?.goal;

test('the lobby leads with a turn, then with someone who waits, and otherwise with a rival', () => {
  const busy = { counts: { ranked: 0, casual: 1 }, challenges: [listed] };
  expect(goalOf({ ...busy, byDays: [turn] })).toEqual({ href: '/game/g' });
  expect(goalOf({ ...busy, challenges: [{ ...listed, to: 'Me' }] })).toEqual({ href: '/challenge/c' });
  expect(goalOf(busy)).toEqual({ queue: 'casual' });
  expect(goalOf({ challenges: [listed] })).toEqual({ href: '/challenge/c' });
  expect(goalOf({ byDays: [{ ...turn, yourTurn: false }], challenges: [{ ...listed, mine: true }] })).toBeUndefined();
});

test('a guest is led to nothing that needs an account', () => {
  expect(goalOf({ counts: null, challenges: [listed] })).toBeUndefined();
});
