import { useEffect, useRef, useState } from 'react';
import { connect } from '.';

const MOST_WORKERS = 8;

/** Gives each batch to the least busy of some Web Workers, one for each core, until `signal` ends them. */
function pool<Batch, Tally>(spawn: () => Worker, signal: AbortSignal): (batch: Batch) => Promise<Tally> {
  const lanes = Array.from({ length: Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS) }, () => ({
    worker: connect<(batch: unknown) => unknown>(spawn(), 'The bots could not be started. Check your connection.'),
    waiting: 0,
  }));
  signal.addEventListener('abort', () => lanes.forEach(({ worker }) => worker.stop()));
  return async (batch) => {
    const lane = lanes.reduce((idlest, each) => (each.waiting < idlest.waiting ? each : idlest));
    lane.waiting++;
    const tally = await lane.worker.call((play) => play(batch));
    lane.waiting--;
    // Nothing checks what crosses from a worker.
    return tally as Tally;
  };
}

interface TrialPlan<Batch, Tally> {
  /** Starts a worker that has exposed the function that plays a batch. */
  spawn(): Worker;
  gamesIn(batch: Batch, tally: Tally): number;
  run(venue: (batch: Batch) => Promise<Tally>, seed: number): Promise<void>;
}

export interface BotTrial {
  /** How many games have been played, while the bots are at it. */
  games: number | null;
  error: string | undefined;
  start(): void;
  stop(): void;
}

/** Has bots play many games in this browser. It stops when the page goes, or `subject` changes. */
export function useTrial<Batch, Tally>(subject: string, { spawn, gamesIn, run }: TrialPlan<Batch, Tally>): BotTrial {
  const [games, setGames] = useState<number | null>(null);
  const [error, setError] = useState<string>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), [subject]);

  async function carryOut({ signal }: AbortController): Promise<void> {
    signal.addEventListener('abort', () => setGames(null));
    const play = pool<Batch, Tally>(spawn, signal);
    async function counting(batch: Batch): Promise<Tally> {
      const tally = await play(batch);
      setGames((so) => (so === null ? null : so + gamesIn(batch, tally)));
      return tally;
    }
    await run(counting, Math.floor(Math.random() * 2 ** 30));
  }

  return {
    games,
    error,
    start() {
      running.current?.abort();
      const controller = (running.current = new AbortController());
      setError(undefined);
      setGames(0);
      carryOut(controller)
        .catch((failure: Error) => setError(failure.message))
        .finally(() => controller.abort());
    },
    stop: () => running.current?.abort(),
  };
}
