import type { Command } from '../rules/commands';
import type { Result, Seat } from '../rules/result';
import type { Card, GameState } from '../rules/state';
import { FEATURES, readFeatures } from './features';
import { learnedFor, type Weights } from './learned';
import { threatOf } from './threat';

/** A way of judging positions. */
export interface Style {
  /** Without these, the learned ones. */
  readonly weights?: Weights;
  /** Whether it saves cards for a kill, and looks for one. */
  readonly patient?: boolean;
  /** The player's deck in any order, for a state that hides it. */
  readonly undrawn?: readonly Card[];
  /** The kinds of command that it never thinks of. */
  readonly forgets?: readonly Command['type'][];
}

export const PLAIN: Style = {};
export const PATIENT: Style = { patient: true };

/** What a kill that is ready in the hand is worth. A good minion is about 10. */
const SURE_THREAT = 50;
const DECIDED = 1e6;
const features = new Float64Array(2 * FEATURES.length);

/** 1 for a win, 0 for a loss and a half for a draw. */
export function points({ winner }: Result, seat: Seat): number {
  return winner === null ? 0.5 : Number(winner === seat);
}

/** How much `seat` likes a position in its own turn. Only differences mean anything. */
export function evaluate(state: GameState, seat: Seat, acting: boolean, style = PLAIN): number {
  if (state.result) return (points(state.result, seat) - 0.5) * DECIDED;
  const { weights = learnedFor(state.ruleset).weights, patient, undrawn } = style;
  readFeatures(state, seat, acting, features);
  let total = patient ? SURE_THREAT * threatOf(state, seat, undrawn) : 0;
  for (let at = 0; at < features.length; at++) total += (features[at] ?? 0) * (weights[at] ?? 0);
  return total;
}
