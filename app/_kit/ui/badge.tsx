import clsx from 'clsx';
import type { ReactNode } from 'react';

const TONES = {
  neutral: 'border-line-strong/60 bg-raised text-muted',
  gold: 'border-gold/40 bg-gold/10 text-gold-bright',
  good: 'border-good/40 bg-good/10 text-good',
  danger: 'border-danger/40 bg-danger/10 text-danger',
  magic: 'border-magic/40 bg-magic/10 text-magic',
};

interface BadgeProps {
  tone?: keyof typeof TONES;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', className, children }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1 rounded-full border px-2 py-0.5 text-xs font-semibold whitespace-nowrap [&_svg]:size-3.5',
        TONES[tone],
        className,
      )}
    >
      {children}
    </span>
  );
}
