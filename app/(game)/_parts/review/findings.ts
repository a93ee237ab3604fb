import type { Seat } from '@/engine';
import type { TurnReview } from '@/engine/bot';

export type MistakenTurn = TurnReview & { mistake: NonNullable<TurnReview['mistake']> };

const MOST_FOR_A_SEAT = 3;

const cost = ({ mistake }: MistakenTurn): number => mistake.better - mistake.played;

/** Every missed lethal, and each player's few costliest turns, in the order of the game. */
export function findings(turns: readonly TurnReview[]): MistakenTurn[] {
  const all = turns.filter((turn): turn is MistakenTurn => turn.mistake !== null);
  const costliest = (seat: Seat): MistakenTurn[] =>
    all
      .filter((each) => each.seat === seat && each.mistake.kind === 'costly')
      .sort((a, b) => cost(b) - cost(a))
      .slice(0, MOST_FOR_A_SEAT);
  const kept = new Set([...costliest(0), ...costliest(1)]);
  return all.filter((each) => kept.has(each) || each.mistake.kind === 'missed-lethal');
}

/** An estimate is never shown as a certainty. */
export function percent(chance: number): string {
  return `${Math.max(1, Math.min(99, Math.round(100 * chance)))}%`;
}
