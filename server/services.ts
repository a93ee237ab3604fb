// Builds the services that one server holds in memory. `serve.ts` and `operate.ts` put them to work.
import { MODULES } from './modules';
import { Presence } from './modules/account';
import { Audiences, GameCache, measureGames } from './modules/game';
import { startBots } from './modules/lobby';
import type { Services } from './modules/module';
import { Pairer, TournamentRooms } from './modules/tournaments';
import type { Connection } from './platform/db';
import { Hints, withHints } from './platform/hints';
import { Limits } from './platform/limits';
import type { Log } from './platform/log';
import { Metrics } from './platform/metrics';
import { Polls } from './platform/polls';
import type { Settings } from './platform/settings';

/** Builds the services. None holds state that must survive a crash: all of that is in the database. */
export async function createServices(
  settings: Settings,
  connection: Connection,
  log: Log,
): Promise<Services & { close(): Promise<void> }> {
  const hints = new Hints(connection, log);
  const db = withHints(connection.db, hints);
  const metrics = new Metrics();
  const games = new GameCache(db, hints, log);
  const play = { db, log, games, modules: MODULES };
  const bots = startBots(play);
  const pairer = new Pairer();
  measureGames(games, metrics.registry);
  const presence = new Presence(db, () => hints.noteGap());
  hints.onGap(() => void games.recheck().catch((err: unknown) => log.debug({ err }, 'Could not recheck games')));
  await hints.listen();
  return {
    ...play,
    settings,
    connection,
    hints,
    metrics,
    bots,
    pairer,
    limits: new Limits(connection, settings.rateLimits),
    presence,
    audiences: new Audiences(games, hints, presence),
    rooms: new TournamentRooms(db, hints, log),
    polls: new Polls(),
    async close() {
      await bots.close();
      await pairer.close();
      await hints.flush();
    },
  };
}
