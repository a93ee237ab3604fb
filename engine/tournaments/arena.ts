import type { Pair } from './match';
import { bestPairs, type Contender } from './matching';

/** How long two who have just met wait for someone else to come free. */
const REMATCH_WAIT_MS = 30_000;

export interface Waiting extends Contender {
  waitedMs: number;
}

/** Pairs those who wait in an arena of `fieldSize` players. Whoever is left out waits on. */
export function arenaPairs(waiting: readonly Waiting[], fieldSize: number): Pair[] {
  // Two who have just met have waited equally long. The one who has played more sits out, so that sitting out goes round.
  const longest = waiting
    .toSorted((a, b) => b.waitedMs - a.waitedMs || a.opponents.length - b.opponents.length)
    .slice(0, waiting.length - (waiting.length % 2));
  const holdsOut = (player: number | null, opponent: number | null): boolean =>
    longest.some((one) => one.player === player && one.opponents.at(-1) === opponent && one.waitedMs < REMATCH_WAIT_MS);
  return bestPairs(longest).filter(([a, b]) => fieldSize === 2 || !(holdsOut(a, b) && holdsOut(b, a)));
}
