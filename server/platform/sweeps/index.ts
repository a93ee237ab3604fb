import { setTimeout as sleep } from 'node:timers/promises';
import { dropOldChallenges } from '../../features/challenges';
import { isUnavailable } from '../db';
import { enforceDeadlines } from '../../features/games';
import { expireTickets, pairQueue } from '../../features/matchmaking';
import type { Runtime } from '../../runtime';
import { beat } from '../site-clock';
import { expireTrades } from '../../features/trades';

export interface Sweep {
  name: string;
  everyMs: number;
  run(runtime: Runtime): Promise<void> | void;
}

/** The work that no request sets off. Every server does all of it, and none minds if another does it too. */
export const SWEEPS: Sweep[] = [
  { name: 'heartbeat', everyMs: 1000, run: ({ db }) => beat(db) },
  { name: 'deadlines', everyMs: 500, run: enforceDeadlines },
  { name: 'ranked queue', everyMs: 500, run: (runtime) => pairQueue(runtime, 'ranked') },
  { name: 'casual queue', everyMs: 500, run: (runtime) => pairQueue(runtime, 'casual') },
  { name: 'tickets', everyMs: 2000, run: expireTickets },
  { name: 'presence', everyMs: 2000, run: ({ presence }) => presence.sync() },
  { name: 'watched games', everyMs: 5000, run: ({ games }) => games.recheck() },
  { name: 'bots', everyMs: 3000, run: ({ bots }) => bots.resume() },
  { name: 'trades', everyMs: 60_000, run: expireTrades },
  { name: 'challenges', everyMs: 3_600_000, run: ({ db }) => dropOldChallenges(db) },
];

/** Returns the function that stops them, which waits for those under way. */
export function startSweeps(runtime: Runtime, sweeps: Sweep[]): () => Promise<void> {
  const stopping = new AbortController();

  async function repeat({ name, everyMs, run }: Sweep): Promise<void> {
    const signal = AbortSignal.any([stopping.signal]);
    let failing = false;
    while (!signal.aborted) {
      try {
        await run(runtime);
        failing = false;
      } catch (err) {
        // One line for an outage, not one for every tick of it.
        if (!failing) runtime.log[isUnavailable(err) ? 'warn' : 'error']({ err, sweep: name }, 'A sweep failed');
        failing = true;
      }
      await sleep(everyMs, undefined, { signal }).catch(() => undefined);
    }
  }

  const running = sweeps.map(repeat);
  return async () => {
    stopping.abort();
    await Promise.all(running);
  };
}
