import { CURRENT_RULESET, deal, ONLINE_OPTIONS, plainCopies, seededRandom, type CardId, type Seat } from '@/engine';
import { playGame, type Bot } from '@/engine/bot';

export interface Deck {
  readonly name: string;
  readonly cards: readonly CardId[];
}

/** One game to be played under the online rules, with the same bot in both seats. */
export interface Fixture {
  readonly decks: readonly [Deck, Deck];
  readonly bot: Bot;
  readonly seed: number;
}

export interface Scoresheet {
  /** The first seat's points: 1, a half or 0. */
  readonly points: number;
  readonly turns: number;
  readonly reachedLimit: boolean;
  /** By seat, the cards of which a copy had left the deck by the end. */
  readonly drawn: readonly [CardId[], CardId[]];
}

export type Played = Fixture & Scoresheet;

/** Plays fixtures somewhere, and gives them back in order with their results. */
export type Venue = (fixtures: readonly Fixture[]) => Promise<Played[]>;

export function playFixture({ decks, bot, seed }: Fixture): Scoresheet {
  const setup = deal(
    CURRENT_RULESET,
    [plainCopies(decks[0].cards), plainCopies(decks[1].cards)],
    ONLINE_OPTIONS,
    seededRandom(seed),
  );
  const { result, state } = playGame(setup, [bot, bot], seed);
  const drawnBy = (seat: Seat): CardId[] => {
    const { cards } = decks[seat];
    const left = state.players[seat].deck.map((card) => card.definition.id);
    return [...new Set(cards)].filter((id) => copiesOf(id, left) < copiesOf(id, cards));
  };
  return {
    points: result.winner === null ? 0.5 : 1 - result.winner,
    turns: state.turn,
    reachedLimit: result.reason === 'turn-limit',
    drawn: [drawnBy(0), drawnBy(1)],
  };
}

function copiesOf(id: CardId, cards: readonly CardId[]): number {
  return cards.filter((each) => each === id).length;
}

/** Two decks take turns at going first, over an even number of games. */
export function series(a: Deck, b: Deck, games: number, bot: Bot, nextSeed: () => number): Fixture[] {
  return Array.from({ length: 2 * Math.ceil(games / 2) }, (_, game) => ({
    decks: game % 2 === 0 ? [a, b] : [b, a],
    bot,
    seed: nextSeed(),
  }));
}

/** Every deck meets every other, and itself. */
export function roundRobin(decks: readonly Deck[], games: number, bot: Bot, nextSeed: () => number): Fixture[] {
  return decks.flatMap((a, at) => decks.slice(at).flatMap((b) => series(a, b, games, bot, nextSeed)));
}

export function seedsFrom(seed: number): () => number {
  const random = seededRandom(seed);
  return () => Math.floor(random() * 2 ** 31);
}
