import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Rate } from '@/engine/appraisal';

const points = (share: number): number => Math.round(share * 100);

export const percent = (share: number): string => (share > 0 && share < 0.005 ? '<1%' : `${points(share)}%`);

export const range = ({ low, high }: Rate): string => `${points(low)}–${points(high)}%`;

/** A rate with its interval, drawn from 0 to 100%. With `even`, it takes a colour only if it is clearly off a half. */
export function Interval({ rate, even }: { rate: Rate | null; even?: boolean }): ReactNode {
  if (!rate) return <span className="text-faint">No games</span>;
  const { value, low, high } = rate;
  const tone = !even ? 'text-magic' : low > 0.5 ? 'text-good' : high < 0.5 ? 'text-danger' : 'text-gold';
  return (
    <span className="block">
      <span className="flex flex-wrap items-baseline gap-x-2 whitespace-nowrap">
        <span className="font-semibold">{percent(value)}</span>{' '}
        <span className="text-xs text-faint">{range(rate)}</span>
      </span>
      <span aria-hidden className={clsx('relative mt-1 block h-1.5 rounded-full bg-night', tone)}>
        <span
          className="absolute inset-y-0 rounded-full bg-current opacity-40"
          style={{ left: `${100 * low}%`, right: `${100 - 100 * high}%` }}
        />
        {even && <span className="absolute -inset-y-0.5 left-1/2 w-px bg-line-strong" />}
        <span
          className="absolute inset-y-0 w-1.5 -translate-x-1/2 rounded-full bg-current"
          style={{ left: `${100 * value}%` }}
        />
      </span>
    </span>
  );
}
