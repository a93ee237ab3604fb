import type { Result, Seat } from '../rules/result';
import type { GameState } from '../rules/state';
import { FEATURES, readFeatures, type Feature } from './features';
import greedyWeights from './greedy-weights.json';

/** For each feature, its weight on the bot's own side and on the enemy's. */
export type WeightTable = Record<Feature, readonly number[]>;

/** Laid out as `readFeatures` writes. */
export type Weights = Float64Array;

function weightsFrom(table: WeightTable): Weights {
  return Float64Array.from([0, 1].flatMap((side) => FEATURES.map((feature) => table[feature][side] ?? 0)));
}

/** Frozen: the greedy level is the reference against which the master is measured. */
export const GREEDY_WEIGHTS = weightsFrom(greedyWeights);

const DECIDED = 1e6;
const features = new Float64Array(2 * FEATURES.length);

/** 1 for a win, 0 for a loss and a half for a draw. */
export function points({ winner }: Result, seat: Seat): number {
  return winner === null ? 0.5 : Number(winner === seat);
}

/** How much `seat` likes a position in its own turn. Only differences mean anything. */
export function evaluate(state: GameState, seat: Seat, acting: boolean, weights = GREEDY_WEIGHTS): number {
  if (state.result) return (points(state.result, seat) - 0.5) * DECIDED;
  readFeatures(state, seat, acting, features);
  let total = 0;
  for (let at = 0; at < features.length; at++) total += (features[at] ?? 0) * (weights[at] ?? 0);
  return total;
}
