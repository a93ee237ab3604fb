'use client';
import { Swords } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Move, Setup } from '@/engine';
import type { BotLevel } from '@/engine/bot/levels';
import { LevelPicker } from '../bots/level-picker';
import { Button } from '../ui/button';
import { Progress } from '../ui/progress';
import { ErrorState, Notice } from '../ui/states';
import { ChanceChart } from './chance-chart';
import { type Departure, type Names, positionAt, stepsOf } from './departure';
import { findings } from './findings';
import { withGuessedCards } from './guessed-cards';
import { MistakeCard } from './mistake-card';
import { useReview } from './use-review';

interface ReviewProps {
  setup: Setup;
  /** The whole log of a finished game. The analysis is remembered by this array's identity. */
  moves: readonly Move[];
  names: Names;
  /** How many of the moves the table shows. */
  seq: number;
  onSeek: (seq: number) => void;
  onDepart: (departure: Departure) => void;
}

export function Review({ setup: recorded, moves, names, seq, onSeek, onDepart }: ReviewProps): ReactNode {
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
        return { finding, state, line: stepsOf(state, line, names, kind === 'missed-lethal') };
      }),
    [status, turns, setup, moves, names],
  );
  const points = turns.map((turn) => ({ ...turn, marked: mistakes.some(({ finding }) => finding === turn) }));

  if (status === 'failed') {
    return <ErrorState error={{ message: 'The game could not be analysed.' }} onRetry={retry} />;
  }
  return (
    <section aria-label="Review" className="flex flex-col gap-4">
      <ChanceChart points={points} length={length} names={names} current={shown.turn - 1} onSeek={onSeek} />
      {status === 'working' && (
        <div className="flex flex-col gap-1.5 text-sm text-muted">
          <Progress label="Analysis" value={turns.length} max={length} />
          Analysing turn {Math.min(turns.length + 1, length)} of {length}…
        </div>
      )}
      {status === 'done' && mistakes.length === 0 && <Notice tone="good">No clear mistakes on either side.</Notice>}
      {mistakes.length > 0 && (
        <ul aria-label="Mistakes" className="flex flex-col gap-2">
          {mistakes.map(({ finding, state, line }) => (
            <MistakeCard
              key={finding.turn}
              finding={finding}
              name={names[finding.seat]}
              line={line}
              current={finding.turn === shown.turn}
              onShow={() => onSeek(finding.mistake.seq)}
              onTry={() => onDepart({ state, names, level, line })}
            />
          ))}
        </ul>
      )}
      <p className="text-xs text-faint">
        The chart knows both hands. Turns are judged only on what the player could see.
      </p>
      <div className="flex flex-col gap-2 border-t border-line pt-4">
        <LevelPicker value={level} onChange={setLevel} />
        <Button disabled={shown.result !== null} onClick={() => onDepart({ state: shown, names, level, line: [] })}>
          <Swords aria-hidden /> Play from here
        </Button>
        <p className="text-xs text-faint">
          {shown.result
            ? 'Step back to a position before the end.'
            : `You take over from ${names[shown.active]} on turn ${shown.turn}.`}
        </p>
      </div>
    </section>
  );
}
