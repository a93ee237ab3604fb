import { CURRENT_RULESET, openingState, seededRandom, type Seat, type Setup } from '@/engine';
import { points } from '@/engine/bot/evaluation';
import { FEATURES } from '@/engine/bot/features';
import { playGreedyTurn } from '@/engine/bot/greedy';
import { learnedFor, type Weights } from '@/engine/bot/learned';
import { trainingDeal } from './deals';

const CHECK_DEALS = 2000;
const LEARNING_RATE = 0.02;

function pointsFor(seat: Seat, setup: Setup, own: Weights, other: Weights): number {
  const state = openingState(setup);
  while (!state.result) playGreedyTurn(state, { nodes: 0 }, { weights: state.active === seat ? own : other });
  return points(state.result, seat);
}

function score(setup: Setup, own: Weights, other: Weights): number {
  return (pointsFor(0, setup, own, other) + pointsFor(1, setup, own, other)) / 2;
}

/**
 * Simultaneous perturbation (SPSA), as chess engines are tuned: nudge every weight at random, play the nudge against
 * its opposite from both seats, and step towards the winner.
 */
export function tuneGreedy(games: number): Record<string, number[]> {
  const random = seededRandom(-1);
  const old = learnedFor(CURRENT_RULESET).weights;
  let weights = old;
  for (let played = 0; played < games; played += 2) {
    const nudge = weights.map((weight) => (0.05 + 0.2 * Math.abs(weight)) * (random() < 0.5 ? -1 : 1));
    const moved = (by: number): Weights => weights.map((weight, at) => weight + by * (nudge[at] ?? 0));
    const lead = 2 * score(trainingDeal(random), moved(1), moved(-1)) - 1;
    weights = moved(lead * LEARNING_RATE * (2 - (1.8 * played) / games));
  }
  let total = 0;
  for (let dealt = 0; dealt < CHECK_DEALS; dealt++) total += score(trainingDeal(random), weights, old);
  console.log(`The new weights score ${(total / CHECK_DEALS).toFixed(3)} against the old.`);
  return Object.fromEntries(FEATURES.map((name, at) => [name, [weights[at] ?? 0, weights[at + FEATURES.length] ?? 0]]));
}
