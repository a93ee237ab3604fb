import { expect, test } from 'vitest';
import {
  applyMove,
  applyWithinLimits,
  chronicle,
  LARGEST_WITH_OWN_CARDS,
  legalCommands,
  type Move,
  replay,
  seededRandom,
  startGame,
} from '..';
import { randomSetup } from './testing/fuzz';
import { bytesOf, GROWERS, growGame, setupWith } from './testing/grow';

/** The rest of 4 MB is for the last move's events, which a reader is sent twice. */
const MOST_BYTES = 3e6;
const DRAWN = { winner: null, reason: 'length-limit' };

const firstUse = (state): Move => ({ author: 0, command: legalCommands(state).find(({ type }) => type === 'use')! });

test.each(Object.entries(GROWERS))(
  'a card that grows %s makes a game of bounded size, which replays',
  (_, abilities) => {
    for (const inRow of [1, 4, 5]) {
      const game = growGame(setupWith(abilities, inRow), seededRandom(inRow));
      expect(bytesOf(game)).toBeLessThan(MOST_BYTES);
      expect(replay(game.setup, game.moves)).toMatchObject({ ok: true, state: { result: game.state.result } });
    }
  },
);

test('so do random cards, played by someone who wants them to grow', () => {
  const games = Array.from({ length: 60 }, (_, seed) => growGame(randomSetup(seededRandom(seed)), seededRandom(seed)));
  expect(Math.max(...games.map(bytesOf))).toBeLessThan(MOST_BYTES);
  expect(games.some(({ state }) => state.result?.reason === 'length-limit')).toBe(true);
});

test('a draw takes the place of a move with too many events', () => {
  const { state } = startGame(setupWith(GROWERS['a burst in one move']));
  const asked = firstUse(state);
  expect(applyMove(state, asked).events.length).toBeGreaterThan(3000);
  expect(applyMove(state, asked, LARGEST_WITH_OWN_CARDS.eventsInMove).events.length).toBeLessThan(600);
  const { move, outcome } = applyWithinLimits(state, asked);
  expect([move.author, outcome.events]).toEqual(['server', [{ type: 'game-ended', result: DRAWN }]]);
});

test('a stored game that is past the limits replays in small events, and can be conceded but not grown', () => {
  const opening = startGame(setupWith(GROWERS['triggers on one minion'])).state;
  const { state, rows } = chronicle(opening, Array(600).fill(firstUse(opening)));
  expect(state.players[0].minions[0].traits.triggers).toHaveLength(3001);
  expect(Math.max(...rows.flat().map((event) => JSON.stringify(event).length))).toBeLessThan(1000);
  expect(applyWithinLimits(state, firstUse(state)).outcome.state.result).toEqual(DRAWN);
  const conceded = applyWithinLimits(state, { author: 0, command: { type: 'concede' } });
  expect(conceded.outcome.state.result).toEqual({ winner: 1, reason: 'concession' });
});
