import type { Seat } from '@/engine';
import type { TableMenuItem } from './props';
import type { GameSession, TableMove } from './session';

export type Panel =
  | { type: 'graveyard' | 'deck' | 'hand'; seat: Seat }
  | { type: 'log' | 'shortcuts' | 'redraw' }
  | { type: 'recap'; moves: readonly TableMove[] }
  | { type: 'confirm'; item: TableMenuItem };

/** The opponent's last turn, for a player who has yet to act in theirs. */
export function recapFor({ view, moves }: GameSession): Panel | null {
  const starts = ({ events }: TableMove): boolean => events.some(({ type }) => type === 'turn-started');
  const last = moves.at(-1);
  if (view.result || view.active !== view.viewer || view.turn === 1 || !last || !starts(last)) return null;
  return { type: 'recap', moves: moves.slice(moves.slice(0, -1).findLastIndex(starts) + 1) };
}
