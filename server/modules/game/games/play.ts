import { isDeepStrictEqual } from 'node:util';
import { applyWithinLimits, type Command, type Move, rulingOnLength, type Seat } from '@/engine';
import { Refusal } from '@/server/platform/refusal';
import { turnMs } from './clock';
import { endGame } from './end';
import { extend, type Game, seatOf } from './game';
import type { LogPosition } from './position';
import type { GameServices } from './services';

/** Writes the move that leads to `next`. False means that another writer was first. */
async function write(services: GameServices, game: Game, move: Move, next: LogPosition): Promise<boolean> {
  const { turn, active, result } = next.state;
  if (result) {
    if (!(await services.games.inTurnToEnd(endGame, services, game, move, next, result))) return false;
    game.timing = null;
    return true;
  }
  const begins = turn === game.head.state.turn ? undefined : { turn, active, turnMs: turnMs(game) };
  const appended = await services.games.commits.append({ gameId: game.id, seq: next.seq, move, begins });
  if (appended.written && appended.timing) game.timing = appended.timing;
  return appended.written;
}

/**
 * Makes a move at the head of the log, and shows it to anyone only after its commit. False means that the log had
 * gone further, and `game` has caught up. Call it only inside `games.exclusively`.
 */
export async function tryMove(services: GameServices, game: Game, wanted: Move): Promise<boolean> {
  const { games } = services;
  const { seq, state, eventCount } = game.head;
  const { move, outcome } = applyWithinLimits(state, wanted);
  if (!outcome.ok) {
    // The cache may be behind the log, so catch up before refusing the move.
    if ((await games.catchUp(game)).head.seq > seq) return false;
    throw new Refusal('BAD_REQUEST', 'illegal-move', outcome.refusal.message, { rule: outcome.refusal.code });
  }

  const { events } = outcome;
  const next = { seq: seq + 1, state: outcome.state, eventCount: eventCount + events.length, events };
  if (!(await write(services, game, move, next))) {
    await games.catchUp(game);
    return false;
  }
  extend(game, [move], next);
  games.moved(game);

  const ruling = rulingOnLength(next.seq, next.eventCount);
  while (ruling && !game.head.state.result) await tryMove(services, game, ruling);
  return true;
}

/** Makes `move` at position `seq`. Repeating the move that is already there succeeds, and changes nothing. */
async function submitAt(services: GameServices, game: Game, seq: number, move: Move): Promise<{ seq: number }> {
  if (seq > game.head.seq) await services.games.catchUp(game);
  const made = seq === game.head.seq && (await tryMove(services, game, move));
  if (made || isDeepStrictEqual(game.log[seq], move)) return { seq: seq + 1 };
  throw new Refusal(
    'CONFLICT',
    game.head.state.result ? 'game-over' : 'stale-seq',
    game.head.state.result ? 'The game is over.' : 'The game has moved on. Look again.',
  );
}

export interface Submission {
  gameId: string;
  seq: number;
  command: Command;
}

export function submit(services: GameServices, accountId: string, submission: Submission): Promise<{ seq: number }> {
  const { gameId, seq, command } = submission;
  return services.games.exclusively(gameId, (game) =>
    submitAt(services, game, seq, { author: seatOf(game, accountId), command }),
  );
}

export function submitAsBot(services: GameServices, seat: Seat, submission: Submission): Promise<{ seq: number }> {
  const { gameId, seq, command } = submission;
  return services.games.exclusively(gameId, (game) => submitAt(services, game, seq, { author: seat, command }));
}

/** Conceding is never stale: it goes to the head of the log, wherever that is. After the end it does nothing. */
export function concede(services: GameServices, accountId: string, gameId: string): Promise<{ seq: number }> {
  return services.games.exclusively(gameId, async (game) => {
    const move: Move = { author: seatOf(game, accountId), command: { type: 'concede' } };
    while (!game.head.state.result) await tryMove(services, game, move);
    return { seq: game.head.seq };
  });
}
