import { z } from 'zod';
import { FORMAT_IDS } from '@/engine/collection';
import { acting, answering } from '@/server/api/operations';
import { clockShape, modeShape, positionShape, resultShape, seatShape } from '@/server/modules/game';

const challenge = z
  .object({
    id: z.string(),
    from: z.string(),
    to: z.string().nullable(),
    mine: z.boolean().describe('Whether you sent it.'),
    clock: clockShape.nullable(),
    days: z.int().nullable().describe('For each turn, in a game by days.'),
    rated: z.boolean(),
    format: z.enum(FORMAT_IDS),
    status: z.enum(['open', 'accepted', 'declined', 'withdrawn', 'expired']),
    gameId: z.string().nullable(),
  })
  .meta({ id: 'Challenge' });

const game = z.object({ gameId: z.string() });

const feedEvent = z
  .union([
    z.object({ type: z.literal('challenge'), challenge }).describe('You have been challenged.'),
    z
      .object({ type: z.literal('challenge-closed'), id: z.string() })
      .describe('A challenge from or to you is no longer open.'),
    z.object({
      type: z.literal('game-started'),
      ...game.shape,
      seat: seatShape,
      mode: modeShape,
      opponent: z.string(),
    }),
    z
      .object({ type: z.literal('turn'), ...game.shape, ...positionShape.shape })
      .describe('You are to move. One comes for each command of your turn.'),
    z.object({ type: z.literal('game-ended'), ...game.shape, seat: seatShape, result: resultShape }),
  ])
  .meta({ id: 'FeedEvent', description: 'Ignore a type that you do not know.' });

export const api = {
  feed: {
    next: answering(
      ['read', 'play'],
      'Waits for your next challenges, games and turns. If nothing happens in time, it repeats the challenges and turns that still await you. A bot that asks with `play` shows as online for 30 seconds.',
      z.object({ events: z.array(feedEvent), cursor: z.string() }),
    ),
  },
  challenge: {
    create: answering(['play'], 'Sends a challenge. Its link is `/challenge/ID`.', z.object({ id: z.string() })),
    get: answering(['read', 'play'], 'A challenge, and what became of it.', challenge),
    mine: answering(['read', 'play'], 'The open challenges from and to you.', z.array(challenge)),
    accept: answering(
      ['play'],
      'Starts the game. Only a rated live one needs the sender to be there. While you are in a live game, another is refused as `already-playing`, and the challenge stays open.',
      game,
    ),
    meet: answering(
      ['play'],
      'Starts the game if the sender can play now. Otherwise it says why not, and reserves nothing.',
      z.union([game, z.object({ absence: z.enum(['away', 'playing', 'changing-deck']) })]),
    ),
    close: acting(['play'], 'Withdraws or declines a challenge.'),
  },
  bot: { start: answering(['play'], 'Starts a game against a built-in bot. `recipe` is the id of its deck.', game) },
  queue: {
    join: acting(['play'], 'Waits for an opponent. It is not for bot accounts.'),
    leave: acting(['play'], 'Ends the wait.'),
    status: answering(
      ['play'],
      'What you are doing. Asking every 30 seconds keeps your place in a queue.',
      z.object({ state: z.enum(['idle', 'waiting', 'playing']), gameId: z.string().nullable() }),
    ),
  },
};
