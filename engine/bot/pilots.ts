// Ways of playing that a greedy bot can be given. Each is what a player might do with a deck that is built for it.
import { rulesetOf } from '../rulesets';
import { cardFromView } from '../views/rebuild';
import type { View } from '../views/view';
import type { Style } from './evaluation';
import { type Feature, FEATURES } from './features';
import { learnedFor } from './learned';

export const PILOTS = ['hold', 'face', 'stall'] as const;
export type Pilot = (typeof PILOTS)[number];

/** How many times more than usual a pilot cares for a feature, on its own side and on the enemy's. */
const LEANINGS: Record<Pilot, Partial<Record<Feature, [number, number]>>> = {
  hold: {},
  face: { life: [0.5, 5], lifeRoot: [1, 3] },
  stall: { life: [3, 0], lifeRoot: [2, 0.1], guards: [3, 1], attack: [1, 2], pressure: [0, 2] },
};

export function patientFrom(view: View): Style {
  const ruleset = rulesetOf(view);
  return { patient: true, undrawn: view.players[view.active].undrawn?.map((each) => cardFromView(each, ruleset)) };
}

export function styleOf(pilot: Pilot, view: View): Style {
  const { weights } = learnedFor(rulesetOf(view));
  const leaning = [0, 1].flatMap((side) => FEATURES.map((feature) => LEANINGS[pilot][feature]?.[side] ?? 1));
  return { ...patientFrom(view), weights: weights.map((weight, at) => weight * (leaning[at] ?? 1)) };
}
