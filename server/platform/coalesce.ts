import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Gives a function that has `work` done: at once, or else when the run in progress has ended and `restMs` has passed.
 * Any number of calls meanwhile make one more run. `work` must not reject.
 */
export function coalesced(work: () => Promise<void>, restMs: number): () => void {
  let [running, wanted] = [false, false];
  async function run(): Promise<void> {
    for (running = true; wanted; await sleep(restMs, undefined, { ref: false })) {
      wanted = false;
      await work();
    }
    running = false;
  }
  return () => {
    wanted = true;
    if (!running) void run();
  };
}
