'use client';
import { Swords } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Progress } from '@/app/_kit/ui/progress';
import { ErrorState, Notice } from '@/app/_kit/ui/states';
import type { BotLevel } from '@/engine/bot/levels';
import type { GameRecord } from '@/engine/files';
import { LevelPicker } from '../bots/level-picker';
import { ChanceChart } from './chance-chart';
import { findings } from './findings';
import { guessNotice, withGuessedCards } from './guessed-cards';
import { MistakeCard } from './mistake-card';
import { keptSideGame, type SideGame } from './side-game';
import { positionAt, restOfTurn, type DescribedCommand, stepsOf } from './steps';
import { useReview } from './use-review';

interface ReviewProps {
  /** The analysis is cached by `game.moves`, which must be the same array in every render. */
  game: GameRecord;
  /** How many of the moves the table shows. */
  seq: number;
  /** The game that this tab has played on from this one, if any. */
  sideGame?: SideGame;
  onSeek: (seq: number) => void;
  /** Shows the tab's side game. */
  onPlay: () => void;
  /** Poses the position after this many moves as a puzzle. */
  onSolve: (seq: number) => void;
}

export function Review({ game, seq, sideGame, onSeek, onPlay, onSolve }: ReviewProps): ReactNode {
  const { setup: recorded, moves, players: names, hash } = game;
  const setup = useMemo(() => withGuessedCards(recorded), [recorded]);
  const { status, turns, retry } = useReview(setup, moves);
  const [level, setLevel] = useState<BotLevel>('master');
  const length = useMemo(() => positionAt(setup, moves, moves.length).turn, [setup, moves]);
  const shown = useMemo(() => positionAt(setup, moves, seq), [setup, moves, seq]);
  const mistakes = useMemo(
    () =>
      (status === 'done' ? findings(turns) : []).map((finding) => {
        const { seq: from, line, kind } = finding.mistake;
        const state = positionAt(setup, moves, from);
        return {
          finding,
          played: stepsOf(state, restOfTurn(moves, from)),
          better: stepsOf(state, line, kind === 'missed-lethal'),
        };
      }),
    [status, turns, setup, moves],
  );
  const points = turns.map((turn) => ({ ...turn, marked: mistakes.some(({ finding }) => finding === turn) }));
  const guessed = guessNotice(game);

  function playOn(from: number, steps: readonly DescribedCommand[] = []): void {
    keptSideGame.set({ hash, seq: from, level, line: steps.map(({ command }) => command), moves: [] });
    onPlay();
  }

  if (status === 'failed') {
    return <ErrorState error={{ message: 'The game could not be analysed.' }} onRetry={retry} />;
  }
  return (
    <section aria-label="Review" className="flex flex-col gap-4">
      <ChanceChart points={points} length={length} names={names} current={shown.turn - 1} onSeek={onSeek} />
      {guessed && <Notice className="wrap-anywhere">{guessed}</Notice>}
      {sideGame && sideGame.moves.length > 0 && (
        <Button onClick={onPlay}>Return to your game from turn {positionAt(setup, moves, sideGame.seq).turn}</Button>
      )}
      {status === 'working' && (
        <div className="flex flex-col gap-1.5 text-sm text-muted">
          <Progress label="Analysis" value={turns.length} max={length} />
          Analysing turn {Math.min(turns.length + 1, length)} of {length}…
        </div>
      )}
      {status === 'done' && mistakes.length === 0 && <Notice tone="good">No clear mistakes on either side.</Notice>}
      {mistakes.length > 0 && (
        <ul aria-label="Mistakes" className="flex flex-col gap-2">
          {mistakes.map(({ finding, played, better }) => (
            <MistakeCard
              key={finding.turn}
              finding={finding}
              name={names[finding.seat]}
              played={played}
              better={better}
              current={finding.turn === shown.turn}
              onShow={() => onSeek(finding.mistake.seq)}
              onSolve={() => onSolve(finding.mistake.seq)}
              onTry={() => playOn(finding.mistake.seq, better)}
            />
          ))}
        </ul>
      )}
      <p className="text-xs text-faint">A turn counts as a mistake only on what the player could see.</p>
      <div className="flex flex-col gap-2 border-t border-line pt-4">
        <LevelPicker value={level} onChange={setLevel} />
        <Button disabled={shown.result !== null} onClick={() => playOn(seq)}>
          <Swords aria-hidden /> Play from here
        </Button>
        <p className="text-xs wrap-anywhere text-faint">
          {shown.result
            ? 'Step back to a position before the end.'
            : `You take over from ${names[shown.active]} on turn ${shown.turn}.`}
        </p>
      </div>
    </section>
  );
}
