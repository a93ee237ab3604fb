import { setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable } from '../db';
import type { Log } from '../log';

/** Periodic background work. Every server runs every job, so a job must be safe to run on several at once. */
export interface Job {
  name: string;
  everyMs: number;
  /** Waits before its first run too, so that it does not slow a start. */
  waitsFirst?: boolean;
  run(): Promise<void> | void;
}

/** Starts the jobs. Returns a function that stops them, and waits for any that are running. */
export function startJobs(log: Log, jobs: Job[]): () => Promise<void> {
  const stopping = new AbortController();

  async function repeat({ name, everyMs, waitsFirst, run }: Job): Promise<void> {
    const signal = AbortSignal.any([stopping.signal]);
    const wait = (): Promise<void> => sleep(everyMs, undefined, { signal }).catch(() => undefined);
    let failing = false;
    if (waitsFirst) await wait();
    while (!signal.aborted) {
      try {
        await run();
        failing = false;
      } catch (err) {
        // One line for an outage, not one for every tick of it.
        if (!failing) log[isUnavailable(err) ? 'warn' : 'error']({ err, job: name }, 'A job failed');
        failing = true;
      }
      await wait();
    }
  }

  const running = jobs.map(repeat);
  return async () => {
    stopping.abort();
    await Promise.all(running);
  };
}
