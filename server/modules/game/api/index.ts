import { z } from 'zod';
import { RESULT_REASONS } from '@/engine';
import { acting, answering } from '@/server/api/operations';
import { seats } from '../games';
import { clockShape, modeShape, positionShape, resultShape, seatShape } from './shapes';

const progress = positionShape.extend({ result: resultShape.nullable() });
const ownSeat = seatShape.nullable().describe('Null unless you play in it.');
const named = z.object({ name: z.string() });
const rating = { rating: z.int().nullable(), ratingChange: z.int().nullable() };
const players = z.array(named.extend(rating)).describe('By seat.');
const made = z.object({ seq: z.int() });

const pastGame = z.object({
  id: z.string(),
  result: z.enum(seats.outcome.enumValues),
  reason: z.enum(RESULT_REASONS),
  opponent: named,
  deck: named.extend({ id: z.uuid().nullable() }),
  mode: modeShape,
  seat: seatShape,
  turns: z.int(),
  seconds: z.int(),
  ...rating,
  endedAt: z.iso.datetime(),
});

const record = z.object({
  setup: z.object({ rulesVersion: z.int() }),
  moves: z.array(z.object({ author: z.literal([0, 1, 'server']), command: z.object({ type: z.string() }) })),
});

export const api = {
  game: {
    get: answering(
      ['read', 'play'],
      'A game as you may see it, live or finished.',
      progress.extend({
        seat: ownSeat,
        mode: modeShape,
        clock: clockShape.nullable(),
        days: z.int().nullable(),
        players,
      }),
    ),
    watch: answering(
      ['read', 'play'],
      'The present position and then each move, until the end. With `lastEventId`, it begins after that `seq`.',
      z.object({
        id: z.string(),
        data: progress.extend({
          events: z
            .array(z.object({ type: z.string() }))
            .describe('What the move caused. The engine’s `GameEvent` has the kinds.'),
        }),
      }),
    ),
    submit: answering(
      ['play'],
      'Makes a move, and answers once it is stored. Send the `seq` that you saw. A repeat changes nothing. Any other old `seq` is refused as `stale-seq` or `game-over`, and a broken rule as `illegal-move`.',
      made,
    ),
    concede: answering(['play'], 'Gives the game up, at any moment.', made),
    abort: acting(['play'], 'Ends an unrated game without a result, before your first move.'),
    claimWin: acting(['play'], 'Claims the game from an opponent who has left it waiting.'),
  },
  history: {
    list: answering(
      ['read'],
      'Your finished games, or another player’s unless they are private. The newest is first.',
      z.object({ games: z.array(pastGame), nextCursor: z.string().nullable() }),
    ),
    files: answering(
      ['read'],
      'Your finished games as game files, ten at a time. `/history/games.ndjson` streams them all.',
      z.object({ files: z.array(z.string()), nextCursor: z.string().nullable() }),
    ),
  },
  replay: {
    get: answering(
      ['read', 'play'],
      'A finished game, with its setup and moves.',
      z.object({
        players,
        seat: ownSeat,
        mode: modeShape,
        result: resultShape,
        turns: z.int(),
        endedAt: z.iso.datetime(),
        record: record.nullable().describe('The engine’s `GameRecord`. Null if it no longer replays.'),
      }),
    ),
  },
};
