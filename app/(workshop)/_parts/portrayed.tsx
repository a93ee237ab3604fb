import type { ReactNode } from 'react';
import { definitionOf, type MadeCard } from '@/engine/made';
import { MadeFace } from './made-cards';

/** The page's main card, which "Save as" takes a picture of. The padding leaves room for its badges. */
export function Portrayed({ card }: { card: MadeCard }): ReactNode {
  return (
    <div data-portrayed className="p-[4%]">
      <MadeFace card={definitionOf(card)} />
    </div>
  );
}
