import clsx from 'clsx';
import { Eye, Play, Puzzle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '@/app/_kit/ui/badge';
import { Button } from '@/app/_kit/ui/button';
import { type MistakenTurn, percent } from './findings';
import type { DescribedCommand } from './steps';

interface MistakeCardProps {
  finding: MistakenTurn;
  name: string;
  played: readonly DescribedCommand[];
  better: readonly DescribedCommand[];
  /** Whether the table shows this turn. */
  current: boolean;
  onShow: () => void;
  onTry: () => void;
  /** Poses a missed lethal as a puzzle. */
  onSolve: () => void;
}

function Line({ title, steps }: { title: string; steps: readonly DescribedCommand[] }): ReactNode {
  return (
    <div>
      <p className="eyebrow">{title}</p>
      <ol aria-label={title} className="mt-1 list-decimal pl-4 text-xs wrap-anywhere text-ink marker:text-faint">
        {steps.map(({ text }, index) => (
          <li key={index}>{text}</li>
        ))}
      </ol>
    </div>
  );
}

/**
 * The winning chances of the played line and the better one. These decided the verdict, and may differ from the
 * chart's.
 */
function Chances({ played, better }: { played: string; better: string }): ReactNode {
  return (
    <dl className="col-span-2 grid grid-cols-subgrid border-t border-line pt-1.5">
      <dt className="col-span-2 text-xs wrap-anywhere text-muted">Chance to win, on what the player could see</dt>
      <dd className="font-semibold tabular-nums">
        {played} <span className="sr-only">as played</span>
      </dd>
      <dd className="font-semibold text-good tabular-nums">
        {better} <span className="sr-only">with the better line</span>
      </dd>
    </dl>
  );
}

export function MistakeCard(props: MistakeCardProps): ReactNode {
  const { finding, name, played, better, current, onShow, onTry, onSolve } = props;
  const { turn, seat, mistake } = finding;
  const lethal = mistake.kind === 'missed-lethal';
  // The winning line would spoil the puzzle.
  const [covered, setCovered] = useState(lethal);
  return (
    <li className={clsx('rounded-lg border bg-night/50 p-3 text-sm', current ? 'border-gold-deep' : 'border-line')}>
      <div className="flex items-center justify-between gap-2">
        <p className="truncate font-semibold text-parchment">
          Turn {turn} ·{' '}
          <span translate="no" className={seat === 0 ? 'text-magic' : 'text-ember'}>
            {name}
          </span>
        </p>
        <Badge tone={lethal ? 'danger' : 'gold'}>{lethal ? 'Missed lethal' : 'Costly turn'}</Badge>
      </div>
      <div className="mt-2 grid grid-cols-2 gap-x-3 gap-y-1.5">
        <Line title="As played" steps={played} />
        {covered ? (
          <Button size="sm" variant="ghost" className="self-center" onClick={() => setCovered(false)}>
            <Eye aria-hidden /> Show the win
          </Button>
        ) : (
          <Line title="Better" steps={better} />
        )}
        <Chances played={percent(mistake.played)} better={lethal ? 'A win' : percent(mistake.better)} />
      </div>
      <div className="mt-2.5 flex flex-wrap gap-2">
        <Button size="sm" variant="ghost" onClick={onShow}>
          Go to the turn
        </Button>
        {covered ? (
          <Button size="sm" variant="primary" onClick={onSolve}>
            <Puzzle aria-hidden /> Solve as a puzzle
          </Button>
        ) : (
          <Button size="sm" onClick={onTry}>
            <Play aria-hidden /> Play this line
          </Button>
        )}
      </div>
    </li>
  );
}
