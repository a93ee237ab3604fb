import clsx from 'clsx';
import { Check, Eye, Flame, Lightbulb, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/app/_kit/ui/badge';
import { CopyButton } from '@/app/_kit/ui/copy-button';
import type { Mark } from '@/engine/puzzles';
import type { DailyRecord } from '@/server/modules/solo';
import { shareText, streakText } from './share';

const LOOKS = {
  miss: { name: 'A miss', Icon: X, colours: 'bg-danger/15 text-danger' },
  hint: { name: 'A hint', Icon: Lightbulb, colours: 'bg-gold/15 text-gold' },
  shown: { name: 'Saw the solution', Icon: Eye, colours: 'bg-ink/10 text-muted' },
  win: { name: 'Solved', Icon: Check, colours: 'bg-good/20 text-good' },
};

export function Marks({ marks }: { marks: readonly Mark[] }): ReactNode {
  if (marks.length === 0) return null;
  return (
    <ol aria-label="Your tries" className="flex flex-wrap gap-1">
      {marks.map((mark, index) => {
        const { name, Icon, colours } = LOOKS[mark];
        return (
          <li key={index} title={name} className={clsx('grid size-6 place-items-center rounded', colours)}>
            <Icon aria-hidden className="size-4" />
            <span className="sr-only">{name}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function Streak({ streak }: { streak: number }): ReactNode {
  if (streak === 0) return null;
  return (
    <Badge tone="gold">
      <Flame aria-hidden /> {streakText(streak)}
    </Badge>
  );
}

export function Share({ number, record }: { number: number; record: DailyRecord }): ReactNode {
  return (
    <CopyButton size="sm" text={() => shareText(number, record, location.origin)}>
      Share
    </CopyButton>
  );
}
