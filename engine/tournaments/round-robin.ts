import { type Match, type Pair, type PlayerNumber, playersOf } from './match';
import type { Contender } from './matching';

/** How many rounds it takes for everyone to meet everyone. */
export function roundRobinRounds(players: number): number {
  return players % 2 === 0 ? players - 1 : players;
}

/** One round of the circle method: the last place stays, and the others turn. Each player's first seats alternate. */
export function circlePairs(players: readonly PlayerNumber[], round: number): Pair[] {
  const turning = roundRobinRounds(players.length);
  const at = (steps: number): number => players[(round - 1 + steps + turning) % turning] ?? 0;
  const others = Array.from({ length: (turning - 1) / 2 }, (_, index): Pair => {
    const [a, b] = [at(index + 1), at(-index - 1)];
    return index % 2 === 0 ? [a, b] : [b, a];
  });
  const fixed = players[turning] ?? null;
  return [...others, fixed === null || round % 2 === 0 ? [at(0), fixed] : [fixed, at(0)]];
}

/**
 * The circle is those who began the event, whether or not they have stayed. An odd one has room for one latecomer.
 * Null once more have come than it has room for.
 */
export function circleOf(everyone: readonly PlayerNumber[], matches: readonly Match[]): PlayerNumber[] | null {
  const inOrder = everyone.toSorted((a, b) => a - b);
  const starters = new Set(matches.filter(({ round }) => round === 1).flatMap(playersOf));
  if (starters.size === 0) return inOrder;
  const late = inOrder.filter((player) => !starters.has(player));
  return late.length > starters.size % 2 ? null : [...inOrder.filter((player) => starters.has(player)), ...late];
}

/** Whoever is due to meet someone who is no longer in the `field`, or whom they have met, has a bye instead. */
export function withByes(field: readonly Contender[], pairs: readonly Pair[]): Pair[] {
  return pairs
    .flatMap((pair): Pair[] => {
      const here = field.filter(({ player }) => pair.includes(player));
      const [a, b] = here;
      return a && b && !a.opponents.includes(b.player) ? [pair] : here.map(({ player }) => [player, null]);
    })
    .sort((a, b) => Number(a[1] === null) - Number(b[1] === null));
}
