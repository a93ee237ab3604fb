import clsx from 'clsx';
import type { ReactNode } from 'react';

export function RatingChange({
  change,
  label = 'Rating change',
}: {
  change: number | null;
  label?: string;
}): ReactNode {
  if (change === null) return null;
  return (
    <span className={clsx('font-semibold tabular-nums', change > 0 && 'text-good', change < 0 && 'text-danger')}>
      <span className="sr-only">{label} </span>
      {change < 0 ? '−' : '+'}
      {Math.abs(change)}
    </span>
  );
}
