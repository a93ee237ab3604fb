import type { Batch, Tally, Venue } from '@/engine/appraisal';

const MOST_WORKERS = 8;

function ask(worker: Worker, batch: Batch): Promise<Tally> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Tally>) => resolve(data);
    worker.onerror = (event) => {
      // Or else the browser reports it to the page as uncaught.
      event.preventDefault();
      reject(new Error('The bots could not be started. Check your connection.'));
    };
    worker.postMessage(batch);
  });
}

/** Plays batches on a Web Worker for each core, in turn, until `signal` ends them. */
export function workerVenue(signal: AbortSignal, onPlayed: (games: number) => void): Venue {
  const lanes = Array.from({ length: Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS) }, () => ({
    worker: new Worker(new URL('./appraisal.worker.ts', import.meta.url), { type: 'module' }),
    waiting: 0,
    last: Promise.resolve<unknown>(undefined),
  }));
  signal.addEventListener('abort', () => lanes.forEach(({ worker }) => worker.terminate()));
  return async (batch) => {
    const lane = lanes.reduce((idlest, each) => (each.waiting < idlest.waiting ? each : idlest));
    const played = lane.last.then(() => ask(lane.worker, batch));
    lane.last = played;
    lane.waiting++;
    const tally = await played;
    lane.waiting--;
    onPlayed(2 * batch.deals);
    return tally;
  };
}
