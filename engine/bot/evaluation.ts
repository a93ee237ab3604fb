import type { Result, Seat } from '../rules/result';
import type { GameState } from '../rules/state';
import { FEATURES, readFeatures } from './features';
import { learnedFor } from './learned';

const DECIDED = 1e6;
const features = new Float64Array(2 * FEATURES.length);

/** 1 for a win, 0 for a loss and a half for a draw. */
export function points({ winner }: Result, seat: Seat): number {
  return winner === null ? 0.5 : Number(winner === seat);
}

/** How much `seat` likes a position in its own turn. Only differences mean anything. */
export function evaluate(
  state: GameState,
  seat: Seat,
  acting: boolean,
  weights = learnedFor(state.ruleset).weights,
): number {
  if (state.result) return (points(state.result, seat) - 0.5) * DECIDED;
  readFeatures(state, seat, acting, features);
  let total = 0;
  for (let at = 0; at < features.length; at++) total += (features[at] ?? 0) * (weights[at] ?? 0);
  return total;
}
