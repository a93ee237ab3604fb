import { historyOf, pairsOf, seated } from './history';
import { type Match, type Pair, type Pairing, type PlayerNumber, winnerOf } from './match';

/** Seeds, counted from 0, in the order of a bracket's lines, so that the best meet last: 0 7 3 4 1 6 2 5. */
function seedLines(size: number): number[] {
  return size === 1 ? [0] : seedLines(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** How many rounds a knockout of this many takes. */
export function bracketRounds(players: number): number {
  return players < 2 ? 0 : Math.ceil(Math.log2(players));
}

type BracketTable = Pick<Pairing, 'table' | 'players'>;

/** A player beside an empty line has a bye. Two empty lines make no match, and their table's number is skipped. */
function neighbours(lines: readonly (PlayerNumber | null)[], played: readonly Match[]): BracketTable[] {
  const before = pairsOf(played);
  return Array.from({ length: Math.ceil(lines.length / 2) }).flatMap((_, index): BracketTable[] => {
    const [a, b] = lines.slice(2 * index, 2 * index + 2).filter((player) => player !== null);
    if (a === undefined) return [];
    const players: Pair = b === undefined ? [a, null] : seated(historyOf(a, before), historyOf(b, before));
    return [{ table: index + 1, players }];
  });
}

/** A bracket's first round. The best seeds get the byes. */
export function openingTables(seeds: readonly PlayerNumber[], played: readonly Match[]): BracketTable[] {
  const lines = seedLines(2 ** bracketRounds(seeds.length)).map((seed) => seeds[seed] ?? null);
  return neighbours(lines, played);
}

/** The round after `last`, whose matches are decided and in order of table. */
export function followingTables(last: readonly Match[], played: readonly Match[]): BracketTable[] {
  const winners = new Map(last.map((match) => [match.table, winnerOf(match)]));
  const lines = Array.from({ length: last.at(-1)?.table ?? 0 }, (_, line) => winners.get(line + 1) ?? null);
  return neighbours(lines, played);
}

/** What to call the round of a bracket that has this many tables. */
export function bracketRoundName(tables: number): string {
  return { 1: 'Final', 2: 'Semi-finals', 4: 'Quarter-finals' }[tables] ?? `Last ${tables * 2}`;
}
