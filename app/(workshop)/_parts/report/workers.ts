import { connect } from '@/app/_kit/workers';
import type { playBatch, Venue } from '@/engine/appraisal';

const MOST_WORKERS = 8;

/** Plays each batch on the least busy of some Web Workers, one for each core, until `signal` ends them. */
export function workerVenue(signal: AbortSignal, onPlayed: (games: number) => void): Venue {
  const lanes = Array.from({ length: Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS) }, () => ({
    worker: connect<typeof playBatch>(
      new Worker(new URL('./appraisal.worker.ts', import.meta.url), { type: 'module' }),
      'The bots could not be started. Check your connection.',
    ),
    waiting: 0,
  }));
  signal.addEventListener('abort', () => lanes.forEach(({ worker }) => worker.stop()));
  return async (batch) => {
    const lane = lanes.reduce((idlest, each) => (each.waiting < idlest.waiting ? each : idlest));
    lane.waiting++;
    const tally = await lane.worker.call((play) => play(batch));
    lane.waiting--;
    onPlayed(2 * batch.deals);
    return tally;
  };
}
