import { expect, test } from 'vitest';
import { position } from '@/engine/testing/scenario';
import { isRestingPoint, openLog, withMove } from './local-log';

const { state } = position({ me: { deck: ['Banish'] }, them: { deck: ['Banish'], hand: ['Air Elemental'] } });
const end = { author: 0, command: { type: 'end' } } as const;

test('saved moves are played again, with the opponent’s draws hidden', () => {
  const log = openLog(state, JSON.parse(JSON.stringify([end])), 0);
  expect([log.history, log.state.active]).toEqual([[end], 1]);
  expect(log.moves[1].events).toContainEqual({ type: 'drew', seat: 1, drawn: null });
});

test.each([[[{}]], [[end, end]], [['end']]])('a game whose saved moves do not replay begins again (%#)', (moves) => {
  expect(openLog(state, moves, 0)).toMatchObject({ history: [], state: { active: 0 } });
});

test('an illegal move is refused with its reason', () => {
  expect(() => withMove(openLog(state, [end], 0), end, 0)).toThrow('turn');
});

test('a game is not saved in the middle of the opponent’s turn', () => {
  const ended = openLog(state, [end], 0);
  const card = ended.state.players[1].hand[0].id;
  const midway = withMove(ended, { author: 1, command: { type: 'play', card } }, 0);
  const answered = withMove(midway, { ...end, author: 1 }, 0);
  expect([ended, midway, answered].map((log) => isRestingPoint(log, 0))).toEqual([true, false, true]);
});
