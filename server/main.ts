// Builds the services, and hands features to each other. `serve.ts` and `operate.ts` put the result to work.
import { forgetEndedSessions } from './features/accounts';
import { awardExploits } from './features/achievements';
import { startBots } from './features/bots';
import { advanceCampaign } from './features/campaign';
import { expireChallenges } from './features/challenges';
import { conductEvents, Pairer, scoreEventGame } from './features/events';
import { type EndingHandler, enforceDeadlines, GameCache, measureGames } from './features/games';
import { expireTickets, pairQueue } from './features/matchmaking';
import { Presence } from './features/presence';
import { deliverPushes } from './features/push';
import { rateGame } from './features/ratings';
import { announceEnding, announceTurns } from './features/reminders';
import { payRewards } from './features/rewards';
import { advanceRun } from './features/runs';
import { closeSeasons, scoreSeason } from './features/seasons';
import { countGame } from './features/statistics';
import { expireTrades } from './features/trades';
import type { Connection } from './platform/db';
import { Hints, withHints } from './platform/hints';
import { Limits } from './platform/limits';
import type { Log } from './platform/log';
import { Metrics } from './platform/metrics';
import type { Settings } from './platform/settings';
import { beat } from './platform/site-clock';
import type { Sweep } from './platform/sweeps';
import type { Services } from './routers/context';

/** Who hears of a game's end, in this order. Statistics lock rows that all games share, so they come last. */
const ENDINGS: EndingHandler[] = [
  rateGame,
  scoreSeason,
  payRewards,
  awardExploits,
  scoreEventGame,
  advanceCampaign,
  advanceRun,
  announceEnding,
  countGame,
];

/** All that one server holds in memory. None of it is needed to carry on after a crash. */
export async function assemble(
  settings: Settings,
  connection: Connection,
  log: Log,
): Promise<Services & { close(): Promise<void> }> {
  const hints = new Hints(connection, log);
  const db = withHints(connection.db, hints);
  const metrics = new Metrics();
  const games = new GameCache(db, hints, log);
  const play = { db, log, games, endings: ENDINGS };
  const bots = startBots(play);
  const pairer = new Pairer();
  measureGames(games, metrics.registry);
  await hints.listen(() => {
    games.recheck().catch((err: unknown) => log.debug({ err }, 'Could not recheck games'));
  });
  return {
    ...play,
    settings,
    connection,
    hints,
    metrics,
    bots,
    pairer,
    limits: new Limits(connection, settings.rateLimits),
    presence: new Presence(db),
    async close() {
      await bots.close();
      await pairer.close();
      await hints.flush();
    },
  };
}

export function sweepsOf(services: Services): Sweep[] {
  const { db, presence, games, bots } = services;
  return [
    { name: 'heartbeat', everyMs: 1000, run: () => beat(db) },
    { name: 'deadlines', everyMs: 500, run: () => enforceDeadlines(services) },
    { name: 'ranked queue', everyMs: 500, run: () => pairQueue(services, 'ranked') },
    { name: 'casual queue', everyMs: 500, run: () => pairQueue(services, 'casual') },
    { name: 'events', everyMs: 500, run: () => conductEvents(services) },
    { name: 'tickets', everyMs: 2000, run: () => expireTickets(db) },
    { name: 'presence', everyMs: 2000, run: () => presence.sync() },
    { name: 'watched games', everyMs: 5000, run: () => games.recheck() },
    { name: 'bots', everyMs: 3000, run: () => bots.resume() },
    { name: 'ended sessions', everyMs: 3_600_000, run: () => forgetEndedSessions(db) },
    { name: 'turns by days', everyMs: 2000, run: () => announceTurns(db) },
    { name: 'push', everyMs: 1000, run: () => deliverPushes(services) },
    { name: 'seasons', everyMs: 60_000, run: () => closeSeasons(db) },
    { name: 'trades', everyMs: 60_000, run: () => expireTrades(db) },
    { name: 'challenges', everyMs: 5000, run: () => expireChallenges(db) },
  ];
}
