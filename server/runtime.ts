import { type Bots, startBots } from './features/bots';
import type { Connection, Database } from './platform/db';
import { GameCache } from './features/games';
import { Hints } from './platform/hints';
import { Limits } from './platform/limits';
import type { Log } from './platform/log';
import { Metrics } from './platform/metrics';
import { Presence } from './features/presence';
import type { Settings } from './platform/settings';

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
