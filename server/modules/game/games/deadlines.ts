import { lte } from 'drizzle-orm';
import type { Log } from '@/server/platform/log';
import { beat, SITE_NOW } from '@/server/platform/site-clock';
import { moveOnTimeout } from './clock';
import { tryMove } from './play';
import type { GameServices } from './services';
import { liveGames } from './tables';

const MOST_PER_RUN = 200;

/** Times out the overdue turns. If two servers do so, or a player moves meanwhile, the log accepts only one move. */
export async function enforceDeadlines(services: GameServices & { log: Log }): Promise<void> {
  const { db, games, log } = services;
  // Write a heartbeat first: after an outage, site time is a few seconds ahead until the next one.
  await beat(db);
  const overdue = await db
    .select({ gameId: liveGames.gameId, turn: liveGames.turn })
    .from(liveGames)
    .where(lte(liveGames.deadline, SITE_NOW))
    .orderBy(liveGames.deadline)
    .limit(MOST_PER_RUN);

  for (const { gameId, turn } of overdue) {
    await games
      .exclusively(gameId, async (game) => {
        const { state } = (await games.catchUp(game)).head;
        if (!state.result && state.turn === turn) await tryMove(services, game, moveOnTimeout(game, state.active));
      })
      .catch((err: unknown) => log.error({ err, gameId }, 'Could not enforce a deadline'));
  }
}
