import { legalCommands, openingState, perform, seededRandom, shuffled, type Random, type Seat } from '@/engine';
import { points } from '@/engine/bot/evaluation';
import { FEATURES, readFeatures } from '@/engine/bot/features';
import { logistic, unitValue } from '@/engine/bot/forecast';
import { playGreedyTurn } from '@/engine/bot/greedy';
import { HIDDEN_UNITS, type Network } from '@/engine/bot/learned';
import { trainingDeal } from './deals';

const INPUTS = 2 * FEATURES.length;
const EPOCHS = 6;
/** The positions of one game are much alike, so only this share of them is kept. */
const KEPT = 0.4;
/** Some turns open with a random command, to show the network positions that greedy play avoids. */
const EXPLORATION = 0.05;

interface Example {
  readonly inputs: Float64Array;
  readonly points: number;
}

function examplesFromGame(random: Random): Example[] {
  const state = openingState(trainingDeal(random));
  const positions: { inputs: Float64Array; seat: Seat }[] = [];
  while (!state.result) {
    if (random() < KEPT) {
      const inputs = new Float64Array(INPUTS);
      readFeatures(state, state.active, true, inputs);
      positions.push({ inputs, seat: state.active });
    }
    const stray = random() < EXPLORATION && shuffled(legalCommands(state), random).find(({ type }) => type !== 'end');
    if (stray) perform(state, stray);
    playGreedyTurn(state, { nodes: 0 });
  }
  const { result } = state;
  return positions.map(({ inputs, seat }) => ({ inputs, points: points(result, seat) }));
}

/** Rescales the inputs in place to mean 0 and variance 1. Gives the function that fits a row to raw inputs again. */
function standardise(examples: readonly Example[]): (row: readonly number[]) => number[] {
  const average = (of: (inputs: Float64Array) => number): number =>
    examples.reduce((sum, { inputs }) => sum + of(inputs), 0) / examples.length;
  const scales = Array.from({ length: INPUTS }, (_, at) => {
    const mean = average((inputs) => inputs[at] ?? 0);
    const spread = Math.sqrt(average((inputs) => ((inputs[at] ?? 0) - mean) ** 2));
    const factor = spread > 0 ? 1 / spread : 0;
    for (const { inputs } of examples) inputs[at] = ((inputs[at] ?? 0) - mean) * factor;
    return { mean, factor };
  });
  const origin = scales.map(({ mean, factor }) => -mean * factor);
  return (row) => [...scales.map(({ factor }, at) => (row[at] ?? 0) * factor), unitValue(row, origin)];
}

function descend(row: number[], inputs: ArrayLike<number>, step: number): void {
  for (let at = 0; at <= inputs.length; at++) row[at] = (row[at] ?? 0) - step * (inputs[at] ?? 1);
}

/** Fits the network to the results of greedy self-play, by stochastic gradient descent on the log loss. */
export function trainNetwork(games: number): Network {
  const random = seededRandom(-2);
  const examples = Array.from({ length: games }, () => examplesFromGame(random)).flat();
  const forRawInputs = standardise(examples);
  const heldOut = examples.splice(0, Math.ceil(examples.length / 20));
  const randomRow = (inputs: number): number[] => Array.from({ length: inputs + 1 }, () => (random() - 0.5) / 4);
  const hidden = Array.from({ length: HIDDEN_UNITS }, () => randomRow(INPUTS));
  const output = randomRow(HIDDEN_UNITS);

  function learn(example: Example, rate: number): number {
    const units = hidden.map((row) => Math.max(0, unitValue(row, example.inputs)));
    const error = logistic(unitValue(output, units)) - example.points;
    hidden.forEach((row, at) => units[at] && descend(row, example.inputs, rate * error * (output[at] ?? 0)));
    descend(output, units, rate * error);
    return error ** 2;
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const example of shuffled(examples, random)) learn(example, 0.006 * 0.5 ** epoch);
    const brier = heldOut.reduce((sum, example) => sum + learn(example, 0), 0) / heldOut.length;
    console.log(`Epoch ${epoch + 1}: Brier score ${brier.toFixed(4)} on ${heldOut.length} held-out positions`);
  }
  return { hidden: hidden.map(forRawInputs), output };
}
