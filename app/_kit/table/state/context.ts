import { createContext, use } from 'react';
import { type SpotState, stateOf } from '../input/aim';
import type { Spot } from '../input/spots';
import { describeFate } from './labels';
import type { TableState } from './use-table';

export const TableContext = createContext<TableState | null>(null);

export function useTableState(): TableState {
  const state = use(TableContext);
  if (!state) throw new Error('This component belongs inside the table.');
  return state;
}

interface SpotAttributes {
  type: 'button';
  'data-spot': Spot;
  'data-state': SpotState | undefined;
  'aria-label': string;
  'aria-pressed': true | undefined;
  'aria-description': string | undefined;
}

/** Makes a button a spot. The table listens for gestures on all of them at once. */
export function useSpot(spot: Spot, label: string): SpotAttributes {
  const { aim, choices, forecast } = useTableState();
  const state = stateOf(spot, aim, choices);
  const fate = forecast?.fates[spot];
  const hints = { ready: 'Can be used', selected: undefined, target: 'Target', aimed: 'Target' };
  return {
    type: 'button',
    'data-spot': spot,
    'data-state': state,
    'aria-label': label,
    'aria-pressed': state === 'selected' || undefined,
    'aria-description': fate ? `Outcome: ${describeFate(fate)}` : state && hints[state],
  };
}
