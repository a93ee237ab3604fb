import clsx from 'clsx';
import { Coins, Gift, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';

const KINDS = {
  gold: { Icon: Coins, colour: 'text-gold' },
  dust: { Icon: Sparkles, colour: 'text-dust' },
  packs: { Icon: Gift, colour: 'text-ember' },
};

export function Amount({ of, value }: { of: keyof typeof KINDS; value: number }): ReactNode {
  const { Icon, colour } = KINDS[of];
  return (
    <span className="inline-flex items-center gap-1 font-semibold whitespace-nowrap tabular-nums">
      <Icon aria-hidden className={clsx('size-[1.1em]', colour)} />
      {value.toLocaleString('en')} {of === 'packs' && value === 1 ? 'pack' : of}
    </span>
  );
}
