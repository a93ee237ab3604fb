import type { ReactNode } from 'react';

/** The game's mark: a candle flame in a lozenge. */
export function Logo({ className }: { className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 64 64" className={className}>
      <path d="M32 2 62 32 32 62 2 32Z" fill="#1e1220" stroke="#e6b85c" strokeWidth="3" strokeLinejoin="round" />
      <path d="M33 13c1 9 10 13 10 23a11 11 0 0 1-22 0c0-5 3-8 5-11 0 3 1 4 2 5 0-7 1-12 5-17Z" fill="#f28a3c" />
      <path d="M32 29c2 4 6 6 6 11a6 6 0 0 1-12 0c0-4 4-6 6-11Z" fill="#ffe9b5" />
    </svg>
  );
}
