import { OPENING_TURNS } from './course';
import { seedsFrom, series, type Conditions, type NamedDeck, type PlayedFixture, type FixturePlayer } from './fixtures';
import { mean, outings, type Score, scoreOf } from './statistics';

/** How a deck did against a field. All but the score are shares of its games. */
export interface FieldResult extends Score {
  readonly name: string;
  /** Won by turn 4, and won on a player's first turn. */
  readonly earlyWins: number;
  readonly firstTurnWins: number;
  readonly turnLimit: number;
  readonly meanTurns: number;
}

export interface Trial extends Conditions {
  readonly field: readonly NamedDeck[];
  /** Against each deck of the field. */
  readonly games: number;
  readonly seed: number;
}

export async function tryAgainstField(
  deck: NamedDeck,
  { field, games, seed, ...conditions }: Trial,
  venue: FixturePlayer,
): Promise<FieldResult> {
  const nextSeed = seedsFrom(seed);
  // A copy, so that a deck of the field can meet itself.
  const challenger = { ...deck };
  const played = await venue(field.flatMap((other) => series(challenger, other, games, conditions, nextSeed)));
  return showingOf(challenger, played);
}

export function showingOf(deck: NamedDeck, played: readonly PlayedFixture[]): FieldResult {
  const games = outings(deck, played);
  const wonBy = (turn: number): number => mean(games.map(({ points, turns }) => Number(points === 1 && turns <= turn)));
  return {
    name: deck.name,
    ...scoreOf(games.map(({ points }) => points)),
    earlyWins: wonBy(OPENING_TURNS),
    firstTurnWins: wonBy(2),
    turnLimit: mean(games.map(({ reachedLimit }) => Number(reachedLimit))),
    meanTurns: mean(games.map(({ turns }) => turns)),
  };
}
