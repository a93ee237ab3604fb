import clsx from 'clsx';
import type { ReactNode } from 'react';

interface ProgressProps {
  label: string;
  value: number;
  max: number;
  className?: string;
}

export function Progress({ label, value, max, className }: ProgressProps): ReactNode {
  const shown = Math.min(value, max);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={shown}
      aria-valuemax={max}
      className={clsx('h-2 overflow-hidden rounded-full bg-night ring-1 ring-line', className)}
    >
      <div
        className="h-full rounded-full bg-linear-to-r from-gold-deep to-gold transition-[width] duration-500"
        style={{ width: `${max > 0 ? (100 * shown) / max : 0}%` }}
      />
    </div>
  );
}
