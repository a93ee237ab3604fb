import { expect, test } from 'vitest';
import { viewFor } from '@/engine';
import { position } from '@/engine/testing/scenario';
import { nextTurnOf, warningFor } from './outlook';

const at = (rulesVersion: number, turn: number) => position({ rules: { rulesVersion }, turn });

test.each([1, 2].flatMap((version) => [1, 5, 9, 23, 27].map((turn) => [version, turn])))(
  'in version %i, what the table promises on turn %i is what the next turns bring',
  (version, turn) => {
    const game = at(version, turn);
    const promised = ([0, 1] as const).map((seat) => nextTurnOf(viewFor(game.state, 0), seat));
    const { me, them } = game.nextTurn();
    expect(promised).toEqual([me, them].map(({ magic, life }) => ({ income: magic - 10, toll: 20 - life })));
  },
);

test('the truce is announced while it holds and nightfall two rounds ahead, in a version that has them', () => {
  const warning = (version: number, turn: number) => warningFor(viewFor(at(version, turn).state, 0));
  expect([warning(2, 5), warning(2, 19), warning(1, 1), warning(1, 25)]).toEqual([null, null, null, null]);
  expect(warning(2, 3)).toContain('Truce');
  expect(warning(2, 21)).toContain('Night falls on turn 25');
  expect(warning(2, 25)).toContain('Night has fallen');
});
