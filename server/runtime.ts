import { type Bots, startBots } from './bots';
import type { Connection, Database } from './db';
import { GameCache } from './games';
import { Hints } from './hints';
import { Limits } from './limits';
import type { Log } from './log';
import { Metrics } from './metrics';
import { Presence } from './presence';
import type { Settings } from './settings';

/** All that one server holds in memory. None of it is needed to carry on after a crash. */
export interface Runtime {
  settings: Settings;
  log: Log;
  db: Database;
  hints: Hints;
  limits: Limits;
  metrics: Metrics;
  games: GameCache;
  presence: Presence;
  bots: Bots;
}

export async function createRuntime(settings: Settings, connection: Connection, log: Log): Promise<Runtime> {
  const { db } = connection;
  const hints = new Hints(connection, log);
  const runtime: Runtime = {
    settings,
    log,
    db,
    hints,
    limits: new Limits(connection, settings.rateLimits),
    metrics: new Metrics(),
    games: new GameCache(db, hints, log),
    presence: new Presence(db),
    bots: startBots(() => runtime),
  };
  await hints.listen(() => {
    runtime.games.recheck().catch((err: unknown) => log.debug({ err }, 'Could not recheck games'));
  });
  return runtime;
}

export async function closeRuntime({ bots, hints }: Runtime): Promise<void> {
  await bots.close();
  await hints.flush();
}
