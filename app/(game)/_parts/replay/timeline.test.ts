import { expect, test } from 'vitest';
import { framesOf } from '@/engine/files';
import { randomGame } from '@/engine/files/testing/random-game';
import { movesOf, stopAfter, stopBefore, turnStops, viewOf } from './timeline';

const frames = framesOf(randomGame(2));
const last = frames.length - 1;

test('stepping by turn visits the start of every turn and the end, in both directions', () => {
  const stops = turnStops(frames);
  const visited = [0];
  while (visited.at(-1)! < last) visited.push(stopAfter(stops, visited.at(-1)!));
  const turns = visited.map((move) => frames[move].state.turn);
  expect([...new Set(turns)]).toEqual(Array.from({ length: frames[last].state.turn }, (_, i) => i + 1));
  expect(visited.slice(1).map((move) => stopBefore(stops, move))).toEqual(visited.slice(0, -1));
  expect([stopBefore(stops, 0), stopAfter(stops, last)]).toEqual([0, last]);
});

test.each([
  ['both', [0, 1]],
  ['near', [1]],
  ['none', []],
] as const)('with %s hands shown, the table and the log agree on what is secret', (hands, shown) => {
  const { players } = viewOf(frames[0].state, hands, 1);
  const draws = movesOf(frames, hands, 1).flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'drew' && event.drawn ? [event.seat] : [])),
  );
  expect([0, 1].filter((seat) => players[seat].hand)).toEqual(shown);
  expect([...new Set(draws)]).toEqual(shown);
});
