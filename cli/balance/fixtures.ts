import {
  type CardId,
  deal,
  onlineOptions,
  plainCopies,
  rulesetOf,
  type School,
  type Seat,
  seededRandom,
} from '@/engine';
import { type Bot, playGame } from '@/engine/bot';
import { type Course, note } from './course';

const HEALTHY = 15;

export interface NamedDeck {
  readonly name: string;
  readonly cards: readonly CardId[];
  readonly sorcerer?: School | null;
  /** Who plays it, if not the fixture's bot. */
  readonly bot?: Bot;
}

/** How games are played: under the online options, with the same bot in both seats. */
export interface Conditions {
  readonly rulesVersion: number;
  readonly bot: Bot;
  /** Stops a game early, when only its opening matters. */
  readonly turnLimit?: number;
}

export interface Fixture extends Conditions {
  readonly decks: readonly [NamedDeck, NamedDeck];
  readonly seed: number;
}

export interface Scoresheet extends Course {
  /** The first seat's points: 1, a half or 0. */
  readonly points: number;
  readonly turns: number;
  readonly reachedLimit: boolean;
  /** Whether it was won in the winner's own turn, against a player who began that turn with `HEALTHY` life or more. */
  readonly oneTurnKill: boolean;
  readonly lives: readonly [number, number];
  /** By seat, the cards of which a copy had left the deck by the end. */
  readonly drawn: readonly [CardId[], CardId[]];
}

export type PlayedFixture = Fixture & Scoresheet;

/** Plays fixtures somewhere, and gives them back in order with their results. */
export type FixturePlayer = (fixtures: readonly Fixture[]) => Promise<PlayedFixture[]>;

export function playFixture(fixture: Fixture): Scoresheet {
  const ruleset = rulesetOf(fixture);
  const options = onlineOptions(ruleset);
  const { decks, bot, seed, turnLimit = options.turnLimit } = fixture;
  const copies = [plainCopies(decks[0].cards), plainCopies(decks[1].cards)] as const;
  const setup = deal(
    ruleset,
    copies,
    { ...options, turnLimit },
    seededRandom(seed),
    decks.map(({ sorcerer }) => sorcerer),
  );
  const course: Course = { laterTurns: 0, thinTurns: 0, leader: null, lifeAtStake: 0 };
  const { result, state } = playGame(setup, [decks[0].bot ?? bot, decks[1].bot ?? bot], seed, (position) =>
    note(course, position),
  );
  const drawnBy = (seat: Seat): CardId[] => {
    const { cards } = decks[seat];
    const left = state.players[seat].deck.map((card) => card.definition.id);
    return [...new Set(cards)].filter((id) => copiesOf(id, left) < copiesOf(id, cards));
  };
  return {
    ...course,
    points: result.winner === null ? 0.5 : 1 - result.winner,
    turns: state.turn,
    reachedLimit: result.reason === 'turn-limit',
    oneTurnKill: result.winner === state.active && course.lifeAtStake >= HEALTHY,
    lives: [state.players[0].life, state.players[1].life],
    drawn: [drawnBy(0), drawnBy(1)],
  };
}

function copiesOf(id: CardId, cards: readonly CardId[]): number {
  return cards.filter((each) => each === id).length;
}

/** Two decks take turns at going first, over an even number of games. */
export function series(
  a: NamedDeck,
  b: NamedDeck,
  games: number,
  conditions: Conditions,
  nextSeed: () => number,
): Fixture[] {
  return Array.from({ length: 2 * Math.ceil(games / 2) }, (_, game) => ({
    ...conditions,
    decks: game % 2 === 0 ? [a, b] : [b, a],
    seed: nextSeed(),
  }));
}

/** Every deck meets every other, and itself. */
export function roundRobin(
  decks: readonly NamedDeck[],
  games: number,
  conditions: Conditions,
  nextSeed: () => number,
): Fixture[] {
  return decks.flatMap((a, at) => decks.slice(at).flatMap((b) => series(a, b, games, conditions, nextSeed)));
}

export function seedsFrom(seed: number): () => number {
  const random = seededRandom(seed);
  return () => Math.floor(random() * 2 ** 31);
}
