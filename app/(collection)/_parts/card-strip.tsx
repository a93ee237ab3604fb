'use client';

import clsx from 'clsx';
import { Hammer } from 'lucide-react';
import type { ReactNode } from 'react';
import { CardArt } from '@/app/_kit/card/card-art';
import { RarityMark } from '@/app/_kit/card/rarity-mark';
import { SchoolMark } from '@/app/_kit/card/school-mark';
import { Stat } from '@/app/_kit/card/stat';
import type { CardId, Finish } from '@/engine';
import { isMade } from '@/engine/made/mark';
import { useCatalogue } from './catalogue';

interface CardStripProps {
  card: CardId;
  finish?: Finish;
  /** What it costs in its deck, if that is known. */
  cost?: number;
  faded?: boolean;
  /** Goes at the right end. */
  tag?: ReactNode;
}

/** A card as one line of a list. */
export function CardStrip({ card: id, finish, cost, faded, tag }: CardStripProps): ReactNode {
  const card = useCatalogue().card(id);
  const { name, rarity, school } = card;
  return (
    <span className="relative isolate flex h-9 min-w-0 grow items-center gap-2 overflow-hidden rounded-md border border-line bg-night px-1 text-left">
      <span
        className={clsx(
          'absolute inset-y-0 right-0 -z-10 w-32 mask-l-from-20%',
          faded ? 'opacity-40 grayscale' : 'opacity-85',
        )}
      >
        <CardArt card={card} finish={finish} className="object-[50%_25%]!" />
      </span>
      <Stat kind="cost" value={cost ?? card.cost} printed={card.cost} className="shrink-0 text-[0.95rem]" />
      <span className={clsx('truncate font-serif font-bold text-shadow-[0_1px_3px_#000]', faded && 'text-muted')}>
        {name}
      </span>
      {isMade(id) && <Hammer aria-label="Player-made" className="size-3.5 shrink-0 text-dust" />}
      {school && <SchoolMark school={school} className="size-4" />}
      <RarityMark rarity={rarity} className="mr-auto size-3.5 shrink-0" />
      {tag && (
        <span className="shrink-0 rounded bg-night/90 px-1.5 py-0.5 text-xs font-bold text-gold-bright">{tag}</span>
      )}
    </span>
  );
}
