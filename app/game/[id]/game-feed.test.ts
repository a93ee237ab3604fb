import { expect, test } from 'vitest';
import { withReport, withUpdate } from './game-feed';

const game = { seq: 2, log: [['opening'], ['one'], ['two']], players: ['before'] };

test('the next move is appended', () => {
  expect(withUpdate(game, { seq: 3, events: ['three'] })).toMatchObject({ seq: 3, log: [...game.log, ['three']] });
});

test('a move that comes twice counts once', () => {
  expect(withUpdate(game, { seq: 2, events: ['two'] })).toBe(game);
});

test('a gap asks for a fresh view', () => {
  expect(withUpdate(game, { seq: 4, events: ['four'] })).toBeNull();
});

test('a report never takes the game backwards', () => {
  expect(withReport(game, { seq: 1 })).toBe(game);
  expect(withReport(game, { seq: 2, players: ['after'] })).toEqual({ ...game, players: ['after'] });
  expect(withReport(game, { seq: 5 })).toEqual({ seq: 5 });
});
