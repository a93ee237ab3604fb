'use client';
import { ArrowLeft, RotateCcw, StepForward } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocalSession } from '@/app/_kit/session/use-local-session';
import { Table } from '@/app/_kit/table';
import { Button } from '@/app/_kit/ui/button';
import { parseCommand } from '@/engine';
import { BOTS } from '@/engine/bot/levels';
import type { GameRecord } from '@/engine/files';
import { BotFailure } from '../bots/bot-failure';
import { useBot } from '../bots/use-bot';
import { withGuessedCards } from './guessed-cards';
import { keptSideGame, type SideGame } from './side-game';
import { positionAt, stepsOf } from './steps';

interface ExcursionProps {
  game: GameRecord;
  sideGame: SideGame;
  onClose: () => void;
}

interface AttemptProps extends ExcursionProps {
  onRestart: () => void;
}

const canonical = (command: unknown): string => JSON.stringify(parseCommand(command));

function Attempt({ game: record, sideGame, onClose, onRestart }: AttemptProps): ReactNode {
  const [start] = useState(() => positionAt(withGuessedCards(record.setup), record.moves, sideGame.seq));
  const [{ players: names }, { level }, seat] = [record, sideGame, start.active];
  const saved = { game: sideGame, slot: keptSideGame };
  const game = useLocalSession({ start, seat, opponent: useBot(level, 0), saved });

  const line = stepsOf(start, sideGame.line);
  const [guided, setGuided] = useState(true);
  // After a reload, the moves so far tell whether the player had left the line.
  const onLine = game.history.every(({ command }, at) => canonical(command) === canonical(line[at]?.command));
  const step = guided && onLine && !game.state.result ? line[game.history.length] : undefined;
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
      session={game}
      players={seat === 0 ? [you, bot] : [bot, you]}
      bottom={seat}
      guide={step && { command: step.command, reminder: `Next in this line: ${step.text}` }}
      notice={game.failure && <BotFailure {...game.failure} />}
      result={{ actions: exits }}
      controls={
        <div className="flex flex-wrap items-center justify-center gap-2 p-2 text-sm">
          {step && (
            <>
              <p role="status" className="wrap-anywhere text-parchment max-sm:w-full max-sm:text-center">
                <span className="text-muted">
                  {game.history.length + 1} of {line.length}:
                </span>{' '}
                {step.text}
              </p>
              <Button
                key={game.history.length}
                size="sm"
                variant="primary"
                onClick={() => void game.submit(step.command)}
              >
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
  function restart(): void {
    keptSideGame.set({ ...props.sideGame, moves: [] });
    setAttempt(attempt + 1);
  }
  return <Attempt key={attempt} {...props} onRestart={restart} />;
}
