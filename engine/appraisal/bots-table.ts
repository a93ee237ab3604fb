import table from './bots-table.json';

/**
 * The master's results with each built-in deck, by its id, from `bench matchups`. `points` are against each archetype in
 * order, out of `games`. They are null against itself.
 */
export const BOTS_TABLE: {
  games: number;
  decks: Record<string, { code: string; points: (number | null)[] } | undefined>;
} = table;
