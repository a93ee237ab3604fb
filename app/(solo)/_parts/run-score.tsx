import clsx from 'clsx';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { RUN } from '@/engine/solo';
import { counted } from '@/engine/text';

export function RunScore({ wins, losses }: { wins: number; losses: number }): ReactNode {
  const left = RUN.losses - losses;
  return (
    <span className="inline-flex items-center gap-4 font-display text-lg font-bold text-parchment">
      {wins} of {RUN.wins} wins
      <span role="img" aria-label={`${counted(losses, 'defeat')} of ${RUN.losses}`} className="flex gap-1">
        {Array.from({ length: RUN.losses }, (_, index) => (
          <Heart
            key={index}
            className={clsx('size-5', index < left ? 'fill-defence text-defence' : 'text-line-strong')}
          />
        ))}
      </span>
    </span>
  );
}
