import { RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocalSession } from '@/app/_kit/session/use-local-session';
import { Table } from '@/app/_kit/table';
import { Button } from '@/app/_kit/ui/button';
import { stepsOf } from '@/app/(game)/_parts/review/steps';
import type { Command } from '@/engine';
import { PuzzleBar } from './puzzle-bar';
import { laidOut, type RoundProps } from './round';

const STEP_MS = 2200;

export function PlayedOut(props: RoundProps & { solution: Command[] }): ReactNode {
  const { start, title, stakes, solution, onward, onDone } = props;
  const game = useLocalSession({ start, seat: start.active });
  const [steps] = useState(() => stepsOf(start, solution));
  const [paused, setPaused] = useState(false);
  const made = game.history.length;
  const next = steps[made];
  const play = useEffectEvent(game.submit);
  useEffect(() => {
    if (!next || paused) return;
    const timer = setTimeout(() => void play(next.command), STEP_MS);
    return () => clearTimeout(timer);
  }, [next, paused]);

  const last = steps[made - 1];
  const opening = next ? 'Here is the solution.' : 'No win was found from here.';
  const text = last ? `${made} of ${steps.length}: ${last.text}` : opening;
  return (
    <Table
      {...laidOut(props, game, false)}
      controls={
        <PuzzleBar title={title} stakes={stakes} text={text} tone="plain">
          <Button size="sm" onClick={() => onDone()}>
            <RotateCcw aria-hidden className="max-md:hidden" /> Retry
          </Button>
          <Button size="sm" onClick={() => (next ? setPaused(!paused) : onDone(solution))}>
            {next ? (paused ? 'Go on' : 'Pause') : 'Watch again'}
          </Button>
          {onward}
        </PuzzleBar>
      }
    />
  );
}
