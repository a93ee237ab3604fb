import { Skull, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Spot } from '../input/spots';
import { useTableState } from '../state/context';
import { flag } from './side';

/** What the move being aimed will do to a spot. */
export function FateBadge({ spot }: { spot: Spot }): ReactNode {
  const { forecast, glimpses } = useTableState();
  const fate = (forecast?.fates ?? glimpses)[spot];
  if (!fate) return null;
  return (
    <span className="forecast" data-glimpse={flag(!forecast)} data-tone={fate.tone} data-exit={fate.exit} aria-hidden>
      {fate.exit === 'dies' && <Skull />}
      {fate.exit === 'returns' && <Undo2 />}
      {fate.numbers && <span>→ {fate.numbers}</span>}
      {fate.note && <small>{fate.note}</small>}
    </span>
  );
}
