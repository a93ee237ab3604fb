import { type Pilot, PILOTS } from '@/engine/bot';
import { OPENING_TURNS } from './course';
import { seedsFrom, series, type Conditions, type NamedDeck, type PlayedFixture, type FixturePlayer } from './fixtures';
import { mean, outings, type Score, scoreOf } from './statistics';

/** How a deck did against a field. All but the score are shares of its games. */
export interface FieldResult extends Score {
  readonly name: string;
  /** Won by turn 4, and won on a player's first turn. */
  readonly earlyWins: number;
  readonly firstTurnWins: number;
  /** Won in one turn, from 15 life or more. */
  readonly oneTurnKills: number;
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

/** A scripted pilot gets this share of the games at first, and all of them, on fresh deals, if it comes this close. */
const SCREENING = { share: 0.15, margin: 0.03 };

/** How a deck does with each scripted pilot that might outdo the `usual` showing, in its score or in one-turn kills. */
export async function tryPilots(
  deck: NamedDeck,
  usual: FieldResult,
  trial: Trial,
  venue: FixturePlayer,
): Promise<(FieldResult & { pilot: Pilot })[]> {
  const showings = PILOTS.map(async (pilot) => {
    const piloted = { ...deck, bot: { level: 'greedy', pilot } } as const;
    const first = await tryAgainstField(
      piloted,
      { ...trial, games: trial.games * SCREENING.share, seed: trial.seed + 1 },
      venue,
    );
    const promising =
      first.score > usual.score - SCREENING.margin || first.oneTurnKills > usual.oneTurnKills + SCREENING.margin;
    return promising ? { ...(await tryAgainstField(piloted, trial, venue)), pilot } : [];
  });
  return (await Promise.all(showings)).flat();
}

export function showingOf(deck: NamedDeck, played: readonly PlayedFixture[]): FieldResult {
  const games = outings(deck, played);
  const wonBy = (turn: number): number => mean(games.map(({ points, turns }) => Number(points === 1 && turns <= turn)));
  return {
    name: deck.name,
    ...scoreOf(games.map(({ points }) => points)),
    earlyWins: wonBy(OPENING_TURNS),
    firstTurnWins: wonBy(2),
    oneTurnKills: mean(games.map(({ points, oneTurnKill }) => Number(points === 1 && oneTurnKill))),
    turnLimit: mean(games.map(({ reachedLimit }) => Number(reachedLimit))),
    meanTurns: mean(games.map(({ turns }) => turns)),
  };
}
