'use client';
import { ArrowLeft, RotateCcw, StepForward } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { type GameState, parseCommand, replay } from '@/engine';
import { BOTS } from '@/engine/bot/levels';
import type { GameRecord } from '@/engine/files';
import { BotFailure } from '../bots/bot-failure';
import { useBot } from '../bots/use-bot';
import { Table, useLocalGame } from '../table';
import { Button } from '../ui/button';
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
  onRetry: () => void;
}

const canonical = (command: unknown): string => JSON.stringify(parseCommand(command));

/** Where a side game starts, and its moves so far. Those are dropped if they no longer replay. */
function resume(game: GameRecord, { seq, moves }: SideGame): { start: GameState; history: SideGame['moves'] } {
  const setup = withGuessedCards(game.setup);
  const { ok } = replay(setup, [...game.moves.slice(0, seq), ...moves]);
  return { start: positionAt(setup, game.moves, seq), history: ok ? moves : [] };
}

function Attempt({ game: record, sideGame, onClose, onRestart, onRetry }: AttemptProps): ReactNode {
  const [{ start, history }] = useState(() => resume(record, sideGame));
  const [{ players: names }, { level }, seat] = [record, sideGame, start.active];
  const game = useLocalGame({ start, history, seat, opponent: useBot(level, 0) });
  const keep = useEffectEvent(() => void keptSideGame.set({ ...sideGame, moves: [...game.history] }));
  useEffect(() => keep(), [game.history]);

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
      view={game.view}
      moves={game.moves}
      players={seat === 0 ? [you, bot] : [bot, you]}
      bottom={seat}
      onCommand={game.onCommand}
      guide={step && { command: step.command, reminder: `Next in this line: ${step.text}` }}
      notice={game.error && <BotFailure error={game.error} onRetry={onRetry} />}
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
                onClick={() => void game.onCommand(step.command)}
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
  const again = (): void => setAttempt(attempt + 1);
  function restart(): void {
    keptSideGame.set({ ...props.sideGame, moves: [] });
    again();
  }
  return <Attempt key={attempt} {...props} onRestart={restart} onRetry={again} />;
}
