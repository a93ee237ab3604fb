import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { viewFor } from '@/engine';
import { isBotLevel } from '@/engine/bot';
import { isUnavailable } from '../../platform/db';
import { type Game, gamesAwaitingBots, submitAsBot } from '../games';
import { Refusal } from '../../platform/refusal';
import type { Runtime } from '../../runtime';
import { SearchPool } from './pool';

export interface Bots {
  /** Called after a move here leaves a bot to play. */
  wake(gameId: string): void;
  /** Called every few seconds, to pick up the games that no server is playing. */
  resume(): Promise<void>;
  close(): Promise<void>;
}

/** Between the commands of a turn, so that a person can follow them. */
const PAUSE_MS = 300;
/** Bounds the pool's queue. A game past it waits for a later `resume`. */
const MOST_TURNS_AT_ONCE = 1000;

function seedOf(gameId: string): number {
  return createHash('sha256').update(gameId).digest().readInt32BE();
}

/**
 * Plays the bots' turns. It keeps nothing that a restart would lose, and needs no lock: if two servers take up one
 * game, the log accepts each move once, and the server whose move differs is refused and stands down.
 */
export function startBots(runtime: () => Runtime, pauseMs = PAUSE_MS): Bots {
  const pool = new SearchPool();
  const playing = new Map<string, Promise<void>>();
  let closed = false;

  async function playTurn(game: Game): Promise<void> {
    for (;;) {
      const { state, seq } = game.head;
      const level = game.botLevels[state.active];
      if (closed || state.result || !isBotLevel(level)) return;
      const plan = await pool.plan(viewFor(state, state.active), level, seedOf(game.id));
      for (const [made, command] of plan.entries()) {
        if (command.type !== 'end') await sleep(pauseMs);
        if (closed) return;
        await submitAsBot(runtime(), state.active, { gameId: game.id, seq: seq + made, command });
      }
      game = await runtime().games.known(game.id);
    }
  }

  function complain(err: unknown, gameId: string): void {
    if (closed || (err instanceof Refusal && err.code === 'CONFLICT')) return;
    runtime().log[isUnavailable(err) ? 'debug' : 'error']({ err, gameId }, 'A bot could not move, and will try again');
  }

  function wake(gameId: string): void {
    if (closed || playing.has(gameId) || playing.size >= MOST_TURNS_AT_ONCE) return;
    const turn = runtime()
      .games.fresh(gameId)
      .then(playTurn)
      .catch((err: unknown) => complain(err, gameId))
      .finally(() => playing.delete(gameId));
    playing.set(gameId, turn);
  }

  return {
    wake,
    async resume() {
      for (const gameId of await gamesAwaitingBots(runtime().db)) wake(gameId);
    },
    async close() {
      closed = true;
      await pool.close();
      await Promise.all(playing.values());
    },
  };
}
