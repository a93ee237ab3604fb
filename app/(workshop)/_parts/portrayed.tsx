import type { ReactNode } from 'react';
import { definitionOf, type MadeCard } from '@/engine/made';
import { MadeFace } from './made-cards';

/** The page's own card, with room for its badges, as "Save as" takes its picture. */
export function Portrayed({ card }: { card: MadeCard }): ReactNode {
  return (
    <div data-portrayed className="p-[4%]">
      <MadeFace card={definitionOf(card)} />
    </div>
  );
}
