import { Skull, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Spot } from '../input/spots';
import { useTableState } from '../state/context';

/** What the move being aimed will do to a spot. */
export function FateBadge({ spot }: { spot: Spot }): ReactNode {
  const fate = useTableState().forecast?.fates[spot];
  if (!fate) return null;
  return (
    <span className="forecast" data-tone={fate.tone} data-exit={fate.exit} aria-hidden>
      {fate.exit === 'dies' && <Skull />}
      {fate.exit === 'returns' && <Undo2 />}
      {fate.numbers && <span>→ {fate.numbers}</span>}
      {fate.note && <small>{fate.note}</small>}
    </span>
  );
}
