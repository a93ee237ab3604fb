import type { Move } from '../rules/commands';
import type { Seat } from '../rules/result';
import type { Setup } from '../rules/setup';
import { Z_95 } from './rate';

/** Sums over deals. The last three count those in which it happened with the card, and not with the blank. */
export interface DealTally {
  deals: number;
  /** Points with the card, less points with the blank. */
  gain: number;
  squares: number;
  played: number;
  earlyKills: number;
  stalls: number;
  endless: number;
  best: { merit: number; seat: Seat; setup: Setup; moves: Move[] } | null;
}

export const NO_GAMES: DealTally = {
  deals: 0,
  gain: 0,
  squares: 0,
  played: 0,
  earlyKills: 0,
  stalls: 0,
  endless: 0,
  best: null,
};

export function addTallies(a: DealTally, b: DealTally): DealTally {
  return {
    deals: a.deals + b.deals,
    gain: a.gain + b.gain,
    squares: a.squares + b.squares,
    played: a.played + b.played,
    earlyKills: a.earlyKills + b.earlyKills,
    stalls: a.stalls + b.stalls,
    endless: a.endless + b.endless,
    best: (b.best?.merit ?? -Infinity) > (a.best?.merit ?? -Infinity) ? b.best : a.best,
  };
}

/** How many more games in a hundred a deck wins with the card than with a blank, and the 95% interval of that. */
export interface Worth {
  mean: number;
  low: number;
  high: number;
}

export function worthOf({ deals, gain, squares }: Pick<DealTally, 'deals' | 'gain' | 'squares'>): Worth {
  const mean = gain / deals;
  const margin = Z_95 * Math.sqrt((squares / deals - mean ** 2) / deals);
  return { mean: 100 * mean, low: 100 * (mean - margin), high: 100 * (mean + margin) };
}
