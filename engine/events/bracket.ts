import { historyOf, pairsOf, seated } from './history';
import { type Match, type Pair, type PlayerNumber, winnerOf } from './match';

/** Seeds, counted from 0, in the order of a bracket's lines, so that the best meet last: 0 7 3 4 1 6 2 5. */
function seedLines(size: number): number[] {
  return size === 1 ? [0] : seedLines(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** How many rounds a knockout of this many takes. */
export function bracketRounds(players: number): number {
  return players < 2 ? 0 : Math.ceil(Math.log2(players));
}

function neighbours(lines: readonly (PlayerNumber | null)[], played: readonly Match[]): Pair[] {
  const before = pairsOf(played);
  return lines.flatMap((upper, line): Pair[] => {
    const lower = lines[line + 1] ?? null;
    if (line % 2 === 1 || upper === null) return [];
    return [lower === null ? [upper, null] : seated(historyOf(upper, before), historyOf(lower, before))];
  });
}

/** A bracket's first round. The best seeds get the byes. */
export function openingPairs(seeds: readonly PlayerNumber[], played: readonly Match[]): Pair[] {
  const lines = seedLines(2 ** bracketRounds(seeds.length)).map((seed) => seeds[seed] ?? null);
  return neighbours(lines, played);
}

/** The round after `last`, whose matches are decided and in order of table. */
export function followingPairs(last: readonly Match[], played: readonly Match[]): Pair[] {
  return neighbours(last.map(winnerOf), played);
}

/** What to call the round of a bracket that has this many tables. */
export function bracketRoundName(tables: number): string {
  return { 1: 'Final', 2: 'Semi-finals', 4: 'Quarter-finals' }[tables] ?? `Last ${tables * 2}`;
}
