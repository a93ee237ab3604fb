import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { connect } from '@/app/_kit/workers';
import type { Move, Setup } from '@/engine';
import type { TurnReview } from '@/engine/bot';
import type { Reviewer } from './review.worker';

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
    const worker = connect<Reviewer>(
      new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' }),
      'The game could not be analysed.',
    );
    let turns: TurnReview[] = [];
    const show = (status: Analysis['status']): void => setProgress({ moves, status, turns });
    function onTurn(turn: TurnReview): void {
      turns = [...turns, turn];
      show('working');
    }
    worker
      .call((review) => review(setup, moves, proxy(onTurn)))
      .then(() => {
        finished.set(moves, { status: 'done', turns });
        show('done');
      })
      .catch(() => show('failed'))
      .finally(worker.stop);
    return worker.stop;
  }, [setup, moves, attempt]);

  return {
    ...(finished.get(moves) ?? (progress.moves === moves ? progress : STARTING)),
    retry() {
      setProgress({ moves, ...STARTING });
      setAttempt(attempt + 1);
    },
  };
}
