import clsx from 'clsx';
import type { ReactNode } from 'react';

const TONES = { plain: 'text-parchment', good: 'text-good', danger: 'text-danger' };

export interface Saying {
  text: string;
  tone: keyof typeof TONES;
}

interface PuzzleBarProps extends Saying {
  title: string;
  /** What is at stake: a rating, or a streak. */
  stakes?: ReactNode;
  children: ReactNode;
}

/** Under the table. Its height is fixed, so that no message moves the cards. */
export function PuzzleBar({ title, stakes, text, tone, children }: PuzzleBarProps): ReactNode {
  return (
    <section
      aria-label="Puzzle"
      className="flex h-28 items-center justify-center gap-x-6 gap-y-1.5 bg-linear-to-b from-[#2c1f17] to-table px-3 max-sm:flex-col sm:h-16"
    >
      <div className="w-full max-w-xl min-w-0">
        <div className="flex items-center gap-x-3 text-xs whitespace-nowrap text-muted max-sm:justify-between">
          <h1 className="font-display text-base font-bold text-gold-bright">{title}</h1>
          {stakes}
        </div>
        <p role="status" className={clsx('line-clamp-2 text-[0.8125rem]/4 max-sm:h-8 lg:text-sm/4.5', TONES[tone])}>
          {text}
        </p>
      </div>
      <div className="flex shrink-0 gap-2 max-sm:w-full max-sm:gap-1.5 max-sm:*:grow max-sm:*:px-1.5 max-[24rem]:[&_svg]:hidden">
        {children}
      </div>
    </section>
  );
}
