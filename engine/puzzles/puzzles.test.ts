import { expect, test } from 'vitest';
import { apply } from '../rules/apply';
import type { Command } from '../rules/commands';
import { legalCommands } from '../rules/legal';
import type { SidePosition } from '../rules/position';
import { seededRandom } from '../rules/random';
import type { GameState } from '../rules/state';
import { RULESET_1 } from '../rulesets';
import { stateFromView } from '../views/rebuild';
import { viewFor } from '../views/visibility';
import { appraise, greedySolves, tighten } from './appraise';
import { type Mark, streakOf, withMark } from './marks';
import { minePuzzles } from './mine';
import { isOver, startOf, wins } from './puzzle';
import { searchTurn, solve } from './search';

const posed = (own: SidePosition, other: SidePosition) => ({
  rulesVersion: 1,
  position: {
    turn: 3,
    players: [
      { hand: [], ...own },
      { hand: [], ...other },
    ] as const,
  },
});
const END: Command = { type: 'end' };
const twoElementals = { minions: [{ card: 'air-elemental' }, { card: 'earth-elemental' }] };
const attack = (minion: number): Command => ({ type: 'attack', minion });

/** With no memory of positions, and through `apply` alone. */
function winnable(start: GameState, state: GameState): boolean {
  if (isOver(start, state)) return state.result?.winner === start.active;
  return legalCommands(state).some((command) => {
    const outcome = apply(state, command);
    return outcome.ok && winnable(start, outcome.state);
  });
}

test('any winning line is accepted, and none that runs into a later turn or breaks a rule', () => {
  const start = startOf(posed(twoElementals, { life: 5 }));
  expect(wins(start, [attack(1), attack(2)])).toBe(true);
  expect(wins(start, [attack(2), attack(1), END])).toBe(true);
  expect(wins(start, [attack(2), END, END, attack(1)])).toBe(false);
  expect(wins(start, [attack(2), attack(2), attack(1)])).toBe(false);
});

test('the search gives a shortest win, or nothing', () => {
  expect(solve(startOf(posed(twoElementals, { life: 4 })))).toEqual([attack(2)]);
  expect(solve(startOf(posed(twoElementals, { life: 6 })))).toEqual([]);
});

test('attacking with everything is no puzzle', () => {
  expect(tighten(posed(twoElementals, {}))).toBeNull();
  expect(appraise(posed(twoElementals, { life: 5 }), seededRandom(1))).toBeNull();
});

test('a mined puzzle hides nothing, defeats the greedy bot, and has mostly wrong first moves', () => {
  const mined = [...minePuzzles(RULESET_1, 3, 1)];
  expect(mined).toHaveLength(3);
  expect([...minePuzzles(RULESET_1, 3, 2, [mined[0]!, ...mined])]).toEqual(mined);
  for (const puzzle of mined) {
    const start = startOf(puzzle);
    expect(wins(start, solve(stateFromView(viewFor(start, start.active))))).toBe(true);
    expect(greedySolves(start)).toBe(false);
    const { ways } = searchTurn(start)![0];
    const kept = ways.map(({ to }) => winnable(start, to.state));
    expect(ways.map(({ to }) => to.toWin < Infinity)).toEqual(kept);
    expect(kept.filter(Boolean).length).toBeLessThanOrEqual(ways.length / 3);
  }
});

test('a record is bounded, and is closed by a win or by the solution', () => {
  const misses = Array<Mark>(50).fill('miss').reduce(withMark, []);
  expect(misses).toHaveLength(20);
  expect(withMark(misses, 'win').at(-1)).toBe('win');
  expect(withMark(['shown'], 'win')).toEqual(['shown']);
});

test('a streak waits for today, and is broken by a gap', () => {
  const diary = { 1: ['win'], 3: ['hint', 'win'], 4: ['win'], 5: ['miss'] } as const;
  expect([4, 5, 6].map((today) => streakOf(diary, today))).toEqual([2, 2, 0]);
});
