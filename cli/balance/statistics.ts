import type { CardId } from '@/engine';
import { rate, Z_95 } from '@/engine/appraisal';
import type { NamedDeck, PlayedFixture } from './fixtures';

/** An average of points, with its 95% Wilson interval. Draws count a half, which only makes the interval cautious. */
export interface Score {
  readonly score: number;
  readonly low: number;
  readonly high: number;
  readonly games: number;
}

export interface CardEffect {
  readonly card: CardId;
  /** How much more a deck scores in games where it draws the card than in those where it does not. */
  readonly effect: number;
  readonly margin: number;
  readonly drawn: number;
}

export interface Findings {
  /** `against` is in the order of the decks. In a mirror, it holds the first seat's score. */
  readonly decks: { name: string; overall: Score; against: Score[] }[];
  /** Best first. */
  readonly cards: CardEffect[];
  readonly firstSeat: Score;
  readonly turns: { mean: number; median: number; ninetieth: number; longest: number };
  readonly turnLimitShare: number;
  /** Shares of the turns after the opening, and of the games with a clear lead. See `Course`. */
  readonly thinTurns: number;
  readonly leadWins: number;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function scoreOf(points: readonly number[]): Score {
  const games = points.length;
  const { value = 0.5, low = 0, high = 1 } = rate(sum(points), games) ?? {};
  return { score: value, low, high, games };
}

/** A game from one deck's side. */
export interface Outing extends Pick<PlayedFixture, 'points' | 'turns' | 'reachedLimit' | 'oneTurnKill'> {
  readonly opponent: NamedDeck;
  readonly opponentLife: number;
  readonly drawn: CardId[];
}

/** The games that a deck played against other decks. */
export function outings(deck: NamedDeck, games: readonly PlayedFixture[]): Outing[] {
  return games.flatMap(({ decks, points, turns, reachedLimit, oneTurnKill, lives, drawn }) => {
    if (decks[0] === decks[1] || !decks.includes(deck)) return [];
    const [own, other] = decks[0] === deck ? ([0, 1] as const) : ([1, 0] as const);
    const side = { opponent: decks[other], opponentLife: lives[other], drawn: drawn[own] };
    return { ...side, points: own === 0 ? points : 1 - points, turns, reachedLimit, oneTurnKill };
  });
}

/** Compares within each deck, so that a card gets no credit for being in a good one, and then pools the decks. */
function cardEffects(decks: readonly NamedDeck[], games: readonly PlayedFixture[]): CardEffect[] {
  const pooled = new Map<CardId, { weight: number; total: number; drawn: number }>();
  for (const deck of decks) {
    const played = outings(deck, games);
    for (const card of new Set(deck.cards)) {
      const drawn = played.filter((game) => game.drawn.includes(card)).map((game) => game.points);
      const undrawn = played.filter((game) => !game.drawn.includes(card)).map((game) => game.points);
      if (drawn.length === 0 || undrawn.length === 0) continue;
      const weight = (drawn.length * undrawn.length) / played.length;
      const before = pooled.get(card) ?? { weight: 0, total: 0, drawn: 0 };
      pooled.set(card, {
        weight: before.weight + weight,
        total: before.total + weight * (mean(drawn) - mean(undrawn)),
        drawn: before.drawn + drawn.length,
      });
    }
  }
  return [...pooled]
    .map(([card, { weight, total, drawn }]) => ({
      card,
      effect: total / weight,
      margin: Z_95 / 2 / Math.sqrt(weight),
      drawn,
    }))
    .sort((a, b) => b.effect - a.effect);
}

export function findings(decks: readonly NamedDeck[], games: readonly PlayedFixture[]): Findings {
  const pointsOf = (some: readonly { points: number }[]): Score => scoreOf(some.map((game) => game.points));
  const turns = games.map((game) => game.turns).sort((a, b) => a - b);
  const quantile = (share: number): number => turns[Math.ceil(share * turns.length) - 1] ?? 0;
  return {
    decks: decks.map((deck) => {
      const played = outings(deck, games);
      const mirrors = games.filter((game) => game.decks.every((each) => each === deck));
      const against = decks.map((other) =>
        pointsOf(other === deck ? mirrors : played.filter((game) => game.opponent === other)),
      );
      return { name: deck.name, overall: pointsOf(played), against };
    }),
    cards: cardEffects(decks, games),
    firstSeat: pointsOf(games),
    turns: { mean: mean(turns), median: quantile(0.5), ninetieth: quantile(0.9), longest: quantile(1) },
    turnLimitShare: mean(games.map((game) => Number(game.reachedLimit))),
    thinTurns: sum(games.map((game) => game.thinTurns)) / sum(games.map((game) => game.laterTurns)),
    leadWins: mean(games.flatMap(({ leader, points }) => (leader === null ? [] : Number(points === 1 - leader)))),
  };
}
