'use client';
import { ArrowLeft, RotateCcw, StepForward } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BOTS } from '@/engine/bot/levels';
import { useBot } from '../bots/use-bot';
import { Table, useLocalGame } from '../table';
import { Button } from '../ui/button';
import type { Departure } from './departure';

interface ExcursionProps {
  departure: Departure;
  onClose: () => void;
}

function Attempt({ departure, onClose, onRestart }: ExcursionProps & { onRestart: () => void }): ReactNode {
  const { state: start, names, level, line } = departure;
  const seat = start.active;
  const game = useLocalGame({ start, seat, opponent: useBot(level, 0) });
  const [guided, setGuided] = useState(true);
  const step = guided && !game.state.result ? line[game.history.length] : undefined;
  const [you, bot] = [{ name: names[seat] }, { name: BOTS[level].name }];
  const exits = (
    <>
      {!step && (
        <Button size="sm" onClick={onRestart}>
          <RotateCcw aria-hidden /> Start again
        </Button>
      )}
      <Button size="sm" aria-label="Back to the review" onClick={onClose}>
        <ArrowLeft aria-hidden /> Review
      </Button>
    </>
  );

  return (
    <Table
      view={game.view}
      moves={game.moves}
      players={seat === 0 ? [you, bot] : [bot, you]}
      bottom={seat}
      onCommand={game.onCommand}
      guide={step && { command: step.command, reminder: `Next in this line: ${step.text}` }}
      notice={game.error?.message}
      result={{ actions: exits }}
      controls={
        <div className="flex flex-wrap items-center justify-center gap-2 p-2 text-sm">
          {step && (
            <>
              <p role="status" className="text-parchment max-sm:w-full max-sm:text-center">
                <span className="text-muted">
                  {game.history.length + 1} of {line.length}:
                </span>{' '}
                {step.text}
              </p>
              <Button size="sm" variant="primary" onClick={() => void game.onCommand(step.command)}>
                <StepForward aria-hidden /> Play it
              </Button>
              <Button size="sm" variant="ghost" onClick={() => setGuided(false)}>
                Play freely
              </Button>
            </>
          )}
          {exits}
        </div>
      }
    />
  );
}

/** A side game from a position of a replay. The decks lie as they did in the real game. */
export function Excursion(props: ExcursionProps): ReactNode {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onRestart={() => setAttempt(attempt + 1)} />;
}
