import clsx from 'clsx';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import type { Step } from './departure';
import { type Finding, percent } from './findings';

interface MistakeCardProps {
  finding: Finding;
  name: string;
  line: readonly Step[];
  /** Whether the table shows this turn. */
  current: boolean;
  onShow: () => void;
  onTry: () => void;
}

export function MistakeCard({ finding, name, line, current, onShow, onTry }: MistakeCardProps): ReactNode {
  const { kind, played, better } = finding.mistake;
  const lethal = kind === 'missed-lethal';
  return (
    <li className={clsx('rounded-lg border bg-night/50 p-3 text-sm', current ? 'border-gold-deep' : 'border-line')}>
      <div className="flex items-center justify-between gap-2">
        <p className="truncate font-semibold text-parchment">
          Turn {finding.turn} · <span className={finding.seat === 0 ? 'text-magic' : 'text-ember'}>{name}</span>
        </p>
        <Badge tone={lethal ? 'danger' : 'gold'}>{lethal ? 'Missed lethal' : 'Costly turn'}</Badge>
      </div>
      <p className="mt-1 text-muted">
        {lethal
          ? 'This line wins at once:'
          : `On what the player could see: ${percent(played)} as played, ${percent(better)} with this line:`}
      </p>
      <ol className="mt-1.5 list-decimal pl-5 text-ink marker:text-faint">
        {line.map(({ text }, index) => (
          <li key={index}>{text}</li>
        ))}
      </ol>
      <div className="mt-2.5 flex flex-wrap gap-2">
        <Button size="sm" onClick={onTry}>
          <Play aria-hidden /> Play this line
        </Button>
        <Button size="sm" variant="ghost" onClick={onShow}>
          Go to the turn
        </Button>
      </div>
    </li>
  );
}
