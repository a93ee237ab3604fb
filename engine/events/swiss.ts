import { historyOf, meetings } from './history';
import { type Pair, playersOf } from './match';
import { bestPairs, type Contender, isFresh } from './matching';

/** How many rounds it takes for everyone to meet everyone. */
export function roundRobinRounds(players: number): number {
  return players % 2 === 0 ? players - 1 : players;
}

/** One round of the circle method: the last place stays, and the others turn. Each player's first seats alternate. */
function circlePairs(field: readonly Contender[], round: number): Pair[] {
  const players = field.map(({ player }) => player).sort((a, b) => a - b);
  const turning = roundRobinRounds(players.length);
  const at = (steps: number): number => players[(round - 1 + steps + turning) % turning] ?? 0;
  const others = Array.from({ length: (turning - 1) / 2 }, (_, index): Pair => {
    const [a, b] = [at(index + 1), at(-index - 1)];
    return index % 2 === 0 ? [a, b] : [b, a];
  });
  const fixed = players[turning] ?? null;
  return [...others, fixed === null || round % 2 === 0 ? [at(0), fixed] : [fixed, at(0)]];
}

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

/** Pairs one of the `rounds` of a Swiss, or of a round robin if the field is that small. `field` is best first. */
export function swissPairs(field: readonly Contender[], round: number, rounds: number): Pair[] {
  if (rounds >= roundRobinRounds(field.length)) {
    // A drop or a late entry breaks the circle, and the matching takes over.
    const circle = circlePairs(field, round);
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
