import { expect, test } from 'vitest';
import { effortOf, isUncontested } from './finished';

const PLAYED = { commands: 9, onlyPassed: false };
const PASSED = { commands: 9, onlyPassed: true };
const BARELY = { commands: 2, onlyPassed: false };

test.each([
  ['concession', 0, [PLAYED, PLAYED], false],
  ['concession', 0, [BARELY, PLAYED], false],
  ['concession', 0, [PLAYED, BARELY], true],
  ['concession', 0, [PLAYED, PASSED], true],
  ['concession', 0, [PASSED, PLAYED], true],
  ['life', 0, [PLAYED, PASSED], false],
  ['life', 0, [PASSED, PASSED], true],
  ['life', null, [PASSED, PASSED], true],
  ['agreement', null, [PLAYED, PLAYED], false],
  ['agreement', null, [PLAYED, PASSED], true],
])('by %s for seat %s, after %j: uncontested is %s', (reason, winner, seats, uncontested) => {
  expect(isUncontested({ result: { reason, winner }, seats })).toBe(uncontested);
});

test('a redraw or a tuck is still a pass, and a concession is no command', () => {
  const commands = [{ type: 'redraw' }, { type: 'end', tuck: 3 }, { type: 'concede' }];
  const log = [
    { author: 1, command: { type: 'play', card: 1 } },
    ...commands.map((command) => ({ author: 0, command })),
  ];
  expect(effortOf(log, 0)).toEqual({ commands: 2, onlyPassed: true });
  expect(effortOf(log, 1)).toEqual({ commands: 1, onlyPassed: false });
});
