import type { ReactNode } from 'react';
import type { Rarity } from '@/engine';

const SHAPES: Record<Rarity, string> = {
  common: 'M10 5a5 5 0 1 0 .01 0Z',
  rare: 'M10 2.5 16.5 10 10 17.5 3.5 10Z',
  epic: 'M10 2 18 8 15 17H5L2 8Z',
  legendary: 'M10 0 13 6.3 20 7.2 14.8 12 16.2 19 10 15.6 3.8 19 5.2 12 0 7.2 7 6.3Z',
};

export function RarityMark({ rarity, className }: { rarity: Rarity; className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="-1 -1 22 22" className={className}>
      <path
        d={SHAPES[rarity]}
        fill={`var(--color-${rarity})`}
        stroke="#140a08"
        strokeWidth="1.6"
        strokeLinejoin="round"
      />
      <circle cx="8.6" cy="8.4" r="1.7" fill="#fff" opacity="0.7" />
    </svg>
  );
}
