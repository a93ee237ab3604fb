import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, trpc } from '@/app/_kit/api/client';
import { stateFromView } from '@/engine';
import type { Mark } from '@/engine/puzzles';
import type { Debrief, PuzzleStanding, ShownPuzzle } from '@/server/modules/solo';
import type { PosedPuzzle } from './use-try';

interface ServedPuzzle {
  posed: PosedPuzzle & { names: [string, string] };
  /** Null for a visitor. */
  standing: PuzzleStanding | null;
  /** Set once this page has tried the puzzle. */
  debrief?: Debrief;
}

/** A puzzle of the stock, with the server as its referee. */
export function useServed(puzzle: ShownPuzzle, onMark?: (mark: Mark, debrief: Debrief) => void): ServedPuzzle {
  const { id, view } = puzzle;
  const [start] = useState(() => stateFromView(view));
  const [debrief, setDebrief] = useState<Debrief>();
  // The Back button restores the page as first rendered, perhaps before the puzzle was tried, so ask the server again.
  const { data } = useQuery(trpc.puzzle.get.queryOptions({ id }, { enabled: puzzle.standing !== null && !debrief }));

  function heard<Answer extends Debrief>(mark: Mark, answer: Answer): Answer {
    setDebrief(answer);
    onMark?.(mark, answer);
    return answer;
  }

  return {
    posed: {
      id,
      start,
      names: view.active === 0 ? ['Solver', 'Rival'] : ['Rival', 'Solver'],
      referee: {
        async judge(commands) {
          const answer = await api.puzzle.solve.mutate({ id, commands });
          heard(answer.solved ? 'win' : 'miss', answer);
        },
        hint: async (commands) => heard('hint', await api.puzzle.hint.mutate({ id, commands })).command,
        solution: async () => heard('shown', await api.puzzle.solution.mutate({ id })).commands,
      },
    },
    standing: (debrief ?? data ?? puzzle).standing,
    debrief,
  };
}
