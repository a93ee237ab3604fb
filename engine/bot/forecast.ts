import type { Seat } from '../rules/result';
import { type GameState, otherSeat } from '../rules/state';
import type { Meter } from './actions';
import { PATIENT, points } from './evaluation';
import { FEATURES, readFeatures } from './features';
import { playGreedyTurn } from './greedy';
import { HIDDEN_UNITS, learnedFor } from './learned';
import { threatOf } from './threat';

/** What a kill that is ready in the hand adds to the log-odds of winning. */
const SURE_THREAT = 4;

const features = new Float64Array(2 * FEATURES.length);
const units = new Float64Array(HIDDEN_UNITS);

export function unitValue(row: ArrayLike<number>, inputs: ArrayLike<number>): number {
  let total = row[inputs.length] ?? 0;
  for (let at = 0; at < inputs.length; at++) total += (row[at] ?? 0) * (inputs[at] ?? 0);
  return total;
}

export function logistic(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

/** The points that `seat` can expect from the start of a turn, judged without any search. */
function glance(state: GameState, seat: Seat): number {
  if (state.result) return points(state.result, seat);
  readFeatures(state, state.active, true, features);
  const { hidden, output } = learnedFor(state.ruleset);
  hidden.forEach((row, at) => (units[at] = Math.max(0, unitValue(row, features))));
  const threats = threatOf(state, state.active) - threatOf(state, otherSeat(state.active));
  const chance = logistic(unitValue(output, units) + SURE_THREAT * threats);
  return seat === state.active ? chance : 1 - chance;
}

/** Plays some greedy turns in place, in a position with no hidden cards, and gives the points that `seat` can expect. */
export function forecast(state: GameState, seat: Seat, turns: number, meter: Meter): number {
  for (let played = 0; played < turns && !state.result; played++) playGreedyTurn(state, meter, PATIENT);
  return glance(state, seat);
}
