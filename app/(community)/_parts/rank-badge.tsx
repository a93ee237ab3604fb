import { Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Rank, rankAt } from '@/engine/honours';

const TONES: Record<Rank['name'], string> = {
  Ember: 'text-defence',
  Copper: 'text-ember',
  Silver: 'text-common',
  Gold: 'text-gold',
  Archmage: 'text-epic',
};

export function RankBadge({ points }: { points: number }): ReactNode {
  const { name } = rankAt(points);
  return (
    <span className="inline-flex items-center gap-1.5 whitespace-nowrap">
      <Shield aria-hidden className={`size-[1.1em] fill-current ${TONES[name]}`} />
      {name}
    </span>
  );
}
