import { useEffect, useState } from 'react';
import type { Move, Setup } from '@/engine';
import type { TurnReview } from '@/engine/bot';
import type { FinishedGame } from './review.worker';

interface Analysis {
  status: 'working' | 'done' | 'failed';
  turns: readonly TurnReview[];
}

const STARTING: Analysis = { status: 'working', turns: [] };

/** So that coming back from a side game does not start the analysis again. */
const finished = new WeakMap<readonly Move[], Analysis>();

/** Reviews a game in a Web Worker, giving the turns as they come. */
export function useReview(setup: Setup, moves: readonly Move[]): Analysis & { retry: () => void } {
  const [progress, setProgress] = useState({ moves, ...STARTING });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (finished.has(moves)) return;
    const worker = new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });
    let turns: TurnReview[] = [];
    worker.onmessage = ({ data }: MessageEvent<TurnReview | null>) => {
      if (data) turns = [...turns, data];
      else {
        finished.set(moves, { status: 'done', turns });
        worker.terminate();
      }
      setProgress({ moves, status: data ? 'working' : 'done', turns });
    };
    worker.onerror = (event) => {
      // Or else the browser reports it to the page as uncaught.
      event.preventDefault();
      setProgress({ moves, status: 'failed', turns });
    };
    worker.postMessage({ setup, moves } satisfies FinishedGame);
    return () => worker.terminate();
  }, [setup, moves, attempt]);

  return {
    ...(finished.get(moves) ?? (progress.moves === moves ? progress : STARTING)),
    retry() {
      setProgress({ moves, ...STARTING });
      setAttempt(attempt + 1);
    },
  };
}
