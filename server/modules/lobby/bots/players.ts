import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { viewFor } from '@/engine';
import { isBotLevel } from '@/engine/bot';
import { findRung } from '@/engine/solo';
import { type Game, gamesAwaitingBots, type GameServices, submitAsBot } from '@/server/modules/game';
import { isUnavailable } from '@/server/platform/db';
import type { Log } from '@/server/platform/log';
import { Refusal } from '@/server/platform/refusal';
import { SearchPool } from './pool';

export interface Bots {
  /** Plays the bot's turn in a game, if it is one. */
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
export function startBots(services: GameServices & { log: Log }, pauseMs = PAUSE_MS): Bots {
  const pool = new SearchPool();
  const playing = new Map<string, Promise<void>>();
  let closed = false;

  async function playTurn(game: Game): Promise<void> {
    for (;;) {
      const { state, seq } = game.head;
      const level = game.botLevels[state.active];
      if (closed || state.result || !isBotLevel(level)) return;
      const rung = game.terms.source === 'ladder' ? findRung(game.terms.sourceId) : undefined;
      const bot = rung?.bot ?? { level };
      const plan = await pool.plan(viewFor(state, state.active), bot, seedOf(game.id));
      for (const [made, command] of plan.entries()) {
        if (command.type !== 'end') await sleep(pauseMs);
        if (closed) return;
        await submitAsBot(services, state.active, { gameId: game.id, seq: seq + made, command });
      }
      game = await services.games.known(game.id);
    }
  }

  function complain(err: unknown, gameId: string): void {
    if (closed || (err instanceof Refusal && err.code === 'CONFLICT')) return;
    services.log[isUnavailable(err) ? 'debug' : 'error']({ err, gameId }, 'A bot could not move, and will try again');
  }

  function wake(gameId: string): void {
    if (closed || playing.has(gameId) || playing.size >= MOST_TURNS_AT_ONCE) return;
    const turn = services.games
      .fresh(gameId)
      .then(playTurn)
      .catch((err: unknown) => complain(err, gameId))
      .finally(() => playing.delete(gameId));
    playing.set(gameId, turn);
  }

  services.games.onMove(({ id, botLevels, head: { state } }) => {
    if (!state.result && botLevels[state.active]) wake(id);
  });

  return {
    wake,
    async resume() {
      for (const gameId of await gamesAwaitingBots(services.db)) wake(gameId);
    },
    async close() {
      closed = true;
      await pool.close();
      await Promise.all(playing.values());
    },
  };
}
