import { expect, test } from 'vitest';
import { CURRENT_RULESET, positionHash, replay, RULESET_1 } from '@/engine';
import released from './fixtures/saved-by-0.1.json';
import { gameToOpen, newGame, takenBack } from './practice-game';

const ended = { author: 0, command: { type: 'end' } };
const saved = { ...newGame({ level: 'greedy', format: 'open', ownDeck: 'elements' }, 1), moves: [ended] };

const answered = { author: 1, command: { type: 'end' } };

test('an unfinished game is taken up again, and gives way to another level only before the player has moved', () => {
  expect(gameToOpen(JSON.parse(JSON.stringify(saved)))).toEqual(saved);
  expect(gameToOpen(saved, { level: 'greedy' })).toEqual(saved);
  expect(gameToOpen(saved, { level: 'master' })).toMatchObject({
    choices: { level: 'master', ownDeck: 'elements' },
    moves: [],
  });
  const begun = { ...saved, moves: [ended, answered] };
  expect(gameToOpen(begun, { level: 'master' })).toEqual(begun);
});

test('a game is dealt under the rules of its format', () => {
  const dealt = (format) => newGame({ level: 'master', format }, 0).setup;
  expect(dealt('open').rulesVersion).toBe(CURRENT_RULESET.version);
  const { rulesVersion, decks } = dealt('classic');
  const sets = decks.flatMap(({ cards }) => cards.map(({ card }) => RULESET_1.card(card).set));
  expect([rulesVersion, ...new Set(sets)]).toEqual([1, 'classic']);
});

test("a take-back undoes the player's last move, and the bot's answers to it", () => {
  expect(takenBack({ seat: 1, moves: [ended, answered, ended] })).toEqual([ended]);
  expect(takenBack({ seat: 0, moves: [ended, answered] })).toEqual([]);
  expect(takenBack({ seat: 1, moves: [ended] })).toBeNull();
});

test.each(released)('a game saved by the first release opens where it was left (%#)', ({ stored, hash }) => {
  const { setup, moves } = gameToOpen(stored);
  expect([setup.rulesVersion, moves]).toEqual([1, stored.moves]);
  expect(positionHash(replay(setup, moves).state)).toBe(hash);
});

test('a saved game keeps its cards, whatever becomes of its recipe', () => {
  const renamed = { ...saved, choices: { ...saved.choices, ownDeck: 'retired' } };
  expect(gameToOpen(renamed).setup).toEqual(saved.setup);
});

test('a finished game opens when it is asked for, and otherwise leaves only its choices', () => {
  const finished = { ...saved, moves: [{ author: 1, command: { type: 'concede' } }] };
  expect(gameToOpen(finished, { finished: true })).toEqual(finished);
  expect(gameToOpen(finished)).toMatchObject({ choices: saved.choices, moves: [] });
});

test.each([
  null,
  7,
  'text',
  [],
  { ...saved, seat: 2 },
  { ...saved, moves: [ended, ended] },
  { ...saved, moves: [{}] },
  { ...saved, setup: { ...saved.setup, rulesVersion: 99 } },
])('a new game is dealt when storage holds no game (%#)', (stored) =>
  expect(gameToOpen(stored)).toMatchObject({ choices: { level: 'novice' }, seat: 0, moves: [] }),
);
