// The numbers that `npm run bench -- training` fits, for each version of the rules.
import type { Ruleset } from '../rulesets/ruleset';
import { type Feature, FEATURES } from './features';
import greedy1 from './trained/greedy-1.json' with { type: 'json' };
import greedy2 from './trained/greedy-2.json' with { type: 'json' };
import greedy3 from './trained/greedy-3.json' with { type: 'json' };
import network1 from './trained/network-1.json' with { type: 'json' };
import network2 from './trained/network-2.json' with { type: 'json' };
import network3 from './trained/network-3.json' with { type: 'json' };

export const HIDDEN_UNITS = 24;

/** Laid out as `readFeatures` writes. */
export type Weights = Float64Array;

/** One hidden layer of rectified units over the features. Each row ends with its bias. */
export interface Network<Row = readonly number[]> {
  readonly hidden: readonly Row[];
  readonly output: Row;
}

interface Learned extends Network<Float64Array> {
  readonly weights: Weights;
}

/** `greedy` has each feature's weight on the bot's own side and on the enemy's. */
function load(greedy: Record<Feature, readonly number[]>, { hidden, output }: Network): Learned {
  return {
    weights: Float64Array.from([0, 1].flatMap((side) => FEATURES.map((feature) => greedy[feature][side] ?? 0))),
    hidden: hidden.map((row) => Float64Array.from(row)),
    output: Float64Array.from(output),
  };
}

const NEWEST = load(greedy3, network3);
const BY_VERSION = [load(greedy1, network1), load(greedy2, network2), NEWEST];

/** A version that has had no training yet is played with the newest numbers. */
export function learnedFor({ version }: Ruleset): Learned {
  return BY_VERSION[version - 1] ?? NEWEST;
}
