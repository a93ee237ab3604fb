import { expect, test } from 'vitest';
import { parseCommand, parseMove } from './parse';

test('equal commands come out as equal JSON', () => {
  const parsed = parseCommand({ target: 3, ability: 0, minion: 2, type: 'use', extra: undefined });
  expect(JSON.stringify(parsed)).toBe('{"type":"use","minion":2,"target":3}');
});

test.each([
  null,
  'end',
  { type: 'constructor' },
  { type: 'concede' },
  { type: 'play' },
  { type: 'play', card: '1' },
  { type: 'play', card: 1.5 },
  { type: 'play', card: -1 },
  { type: 'play', card: 1, target: null },
  { type: 'end', card: 1 },
])('%j is not a command', (value) => {
  expect(parseCommand(value)).toBeNull();
});

test('a move may also hold an ending', () => {
  const move = { author: 'server', command: { type: 'adjudicate', result: { winner: 1, reason: 'time' } } };
  expect(parseMove(move)).toEqual(move);
  expect(parseMove({ ...move, author: 2 })).toBeNull();
  expect(parseMove({ ...move, command: { type: 'adjudicate', result: { winner: 1, reason: 'luck' } } })).toBeNull();
});
