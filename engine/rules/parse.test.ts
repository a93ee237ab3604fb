import { expect, test } from 'vitest';
import { moveSchema, parseCommand } from './parse';

test('equal commands come out as equal JSON', () => {
  const parsed = parseCommand({ target: 3, ability: 0, minion: 2, type: 'use' });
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
  const parseMove = (value: unknown) => moveSchema.safeParse(value).data ?? null;
  const move = { author: 'server', command: { type: 'adjudicate', result: { winner: 1, reason: 'time' } } };
  expect(parseMove(move)).toEqual(move);
  expect(parseMove({ ...move, author: 2 })).toBeNull();
  expect(parseMove({ ...move, command: { type: 'adjudicate', result: { winner: 1, reason: 'luck' } } })).toBeNull();
});

test('a stored command may hold keys that are not known, and a sent one may not', () => {
  const command = { type: 'attack', minion: 2, comment: 'risky' };
  expect(moveSchema.parse({ author: 0, command }).command).toEqual({ type: 'attack', minion: 2 });
  expect(parseCommand(command)).toBeNull();
});
