import type { ReactNode } from 'react';
import { Interval } from '@/app/(game)/_parts/history/interval';
import type { Rate } from '@/engine/appraisal';
import { counted } from '@/engine/text';

/** A deck's score against each of some others, the best first. */
export function MatchupList({
  label,
  rows,
}: {
  label: string;
  rows: { name: string; rate: Rate | null }[];
}): ReactNode {
  return (
    <ul aria-label={label} className="grid grid-cols-1 gap-2 text-sm">
      {rows
        .toSorted((a, b) => (b.rate?.value ?? -1) - (a.rate?.value ?? -1))
        .map(({ name, rate }) => (
          <li key={name} className="grid grid-cols-2 items-center gap-3">
            <span>
              {name} {rate && <span className="block text-xs text-faint">{counted(rate.sample, 'game')}</span>}
            </span>
            {rate ? <Interval rate={rate} even /> : <span className="text-faint">Too few games</span>}
          </li>
        ))}
    </ul>
  );
}
