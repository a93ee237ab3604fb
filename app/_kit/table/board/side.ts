import type { PlayerView, Seat } from '@/engine';

/** One player's half of the table. */
export interface TableSide {
  side: 'near' | 'far';
  seat: Seat;
  name: string;
  cardBack?: string | null;
  player: PlayerView;
  onTurn: boolean;
}

/** A flag as the value of a `data-` attribute, which is then present or absent. */
export const flag = (on: unknown): '' | undefined => (on ? '' : undefined);
