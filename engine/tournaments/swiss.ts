import { historyOf, meetings } from './history';
import { type Pair, playersOf } from './match';
import { bestPairs, type Contender, isFresh } from './matching';
import { circlePairs, roundRobinRounds } from './round-robin';

function after(field: readonly Contender[], pairs: readonly Pair[]): Contender[] {
  return field.map((before) => {
    const { opponents, byes } = historyOf(before.player, pairs);
    return { ...before, opponents: [...before.opponents, ...opponents], byes: before.byes + byes };
  });
}

/** Whether a round is fresh, and so are the best pairings of the rounds that follow it. */
function leavesRoom(field: readonly Contender[], pairs: readonly Pair[], roundsAfter: number): boolean {
  if (!isFresh(field, pairs)) return false;
  const next = after(field, pairs);
  return roundsAfter === 0 || leavesRoom(next, bestPairs(next), roundsAfter - 1);
}

export function allHaveMet(field: readonly Contender[]): boolean {
  return field.every((a) => field.every((b) => a === b || meetings(a, b) > 0));
}

/** Pairs one of the `rounds` of a Swiss. `field` is best first. */
export function swissPairs(field: readonly Contender[], round: number, rounds: number): Pair[] {
  if (rounds >= roundRobinRounds(field.length)) {
    // So few are left that all could meet.
    const circle = circlePairs(
      field.map(({ player }) => player).sort((a, b) => a - b),
      round,
    );
    if (isFresh(field, circle)) return circle;
  }
  const best = bestPairs(field);
  // While each player has met fewer than half the others, a fresh round always exists (Dirac's theorem).
  if (rounds <= field.length / 2) return best;
  const others = best.map((pair) => bestPairs(field, pair));
  const isWhole = (pairs: Pair[]): boolean =>
    pairs.flatMap((players) => playersOf({ players })).length === field.length;
  return [best, ...others].find((pairs) => isWhole(pairs) && leavesRoom(field, pairs, rounds - round)) ?? best;
}
