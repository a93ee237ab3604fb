// Tests a deck against the archetypes: its score, the cards that pull least weight, and swaps for them.
import type { CardId } from '../cards/definition';
import type { CardSpec } from '../cards/spec';
import { CURRENT_RULESET } from '../rulesets';
import { NEVER_PAID } from './deals';
import type { LabBatch, LabDeck, LabGame } from './lab-games';
import { type Rate, rate, Z_95 } from './rate';
import { type Worth, worthOf } from './tally';

const BATCH = 100;
const SCORING = 3000;
const WEAKEST = 3;

/** Each heat keeps so many of the entrants, and gives each so many new deals. */
type Heats = readonly { cards: number; deals: number }[];
const WEIGHING: Heats = [
  { cards: 20, deals: 600 },
  { cards: 7, deals: 2000 },
];
/** Half of these deals are played: those in which the card comes early. */
const AUDITIONS: Heats = [
  { cards: 80, deals: 300 },
  { cards: 16, deals: 900 },
  { cards: 5, deals: 2400 },
];
const CONFIRMING = 3000;
/** Three swaps are tried, so each must clear more than its own 95% interval for the three to hold together. */
const SURE = 2.4 / Z_95;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const dealsIn = (heats: Heats): number => sum(heats.map(({ cards, deals }) => cards * deals));

/** About how many games a whole test plays. */
export const LAB_GAMES = SCORING + dealsIn(WEIGHING) + dealsIn(AUDITIONS) / 2 + (1 + WEAKEST) * CONFIRMING;

const BLANK: CardSpec = {
  type: 'spell',
  id: 'blank',
  name: 'Blank',
  rarity: 'common',
  flavour: '',
  cost: NEVER_PAID,
  cast: { effects: [] },
};

export type LabVenue = (batch: LabBatch) => Promise<LabGame[]>;

export interface TriedSwap {
  out: CardId;
  in: CardId;
  /** In games of a hundred, on deals that had no part in choosing it. */
  gain: Worth;
  holds: boolean;
}

export interface DeckReport {
  score: Rate | null;
  /** In the order of the archetypes. */
  against: (Rate | null)[];
  /** How many more games in a hundred the deck wins with a copy than with a blank. Empty until they are weighed. */
  weakest: { card: CardId; worth: Worth }[];
  /** Null until they have been tried. */
  swaps: TriedSwap[] | null;
}

/** Plays a list on one range of deals. */
type Play = (change?: Partial<LabBatch>) => Promise<LabGame[]>;

/** Hands out ranges of deals, each only once. */
function dealer(deck: LabDeck, venue: LabVenue, seed: number): (deals: number) => Play {
  let dealt = seed;
  return (deals) => {
    const starts = Array.from({ length: deals / BATCH }, (_, at) => dealt + at * BATCH);
    dealt += deals;
    return async (change) =>
      (await Promise.all(starts.map((firstDeal) => venue({ ...deck, ...change, firstDeal, deals: BATCH })))).flat();
  };
}

const pointsOf = (games: LabGame[]): number[] => games.map(({ points }) => points);
const scoreOf = (games: LabGame[]): Rate | null => rate(sum(pointsOf(games)), games.length);
const less = (games: LabGame[], others: LabGame[]): number[] =>
  games.map(({ points }, at) => points - (others[at]?.points ?? 0));
const worthFrom = (gains: number[]): Worth =>
  worthOf({ deals: gains.length, gain: sum(gains), squares: sum(gains.map((each) => each ** 2)) });
const swapped = (cards: readonly CardId[], out: CardId, card: CardId): CardId[] => cards.with(cards.indexOf(out), card);

/** Ranks cards by the sum of their results, the highest first. Each heat spends its games on those still in the running. */
async function race(
  cards: readonly CardId[],
  heats: Heats,
  judgeFor: (deals: number) => (card: CardId) => Promise<number[]>,
): Promise<{ card: CardId; results: number[] }[]> {
  let entrants = cards.map((card) => ({ card, results: new Array<number>() }));
  for (const heat of heats) {
    const judge = judgeFor(heat.deals);
    const judged = entrants
      .slice(0, heat.cards)
      .map(async ({ card, results }) => ({ card, results: [...results, ...(await judge(card))] }));
    entrants = (await Promise.all(judged)).sort((a, b) => sum(b.results) - sum(a.results));
  }
  return entrants;
}

/** Gives a fuller report each time. `spares` are the cards of which the deck could take one more. */
export async function* testDeck(
  deck: LabDeck,
  spares: readonly CardId[],
  venue: LabVenue,
  seed: number,
): AsyncGenerator<DeckReport> {
  const { cards, ownCards = [] } = deck;
  const fresh = dealer(deck, venue, seed);
  const games = await fresh(SCORING)();
  const against = CURRENT_RULESET.archetypes.map((_, at) => scoreOf(games.filter(({ opponent }) => opponent === at)));
  const scores = { score: scoreOf(games), against };
  yield { ...scores, weakest: [], swaps: null };

  const leastMissed = await race([...new Set(cards)], WEIGHING, (deals) => {
    const play = fresh(deals);
    const whole = play();
    return async (card) =>
      less(await play({ cards: swapped(cards, card, BLANK.id), ownCards: [...ownCards, BLANK] }), await whole);
  });
  const weakest = leastMissed
    .slice(0, WEAKEST)
    .map(({ card, results }) => ({ card, worth: worthFrom(results.map((each) => -each)) }));
  yield { ...scores, weakest, swaps: null };

  const outs = weakest.map(({ card }) => card);
  const [worst = ''] = outs;
  const best = await race(
    spares.filter((card) => !outs.includes(card)),
    AUDITIONS,
    (deals) => {
      const play = fresh(deals);
      return async (card) =>
        pointsOf(await play({ cards: swapped(cards, worst, card), watched: cards.indexOf(worst) }));
    },
  );
  // Each swap brings in another card, so that all of them can be made together.
  const pairs = outs.flatMap((out, at) => (best[at] ? { out, in: best[at].card } : []));
  const play = fresh(CONFIRMING);
  const before = pairs.length > 0 ? await play() : [];
  const swaps = pairs.map(async (pair): Promise<TriedSwap> => {
    const gain = worthFrom(less(await play({ cards: swapped(cards, pair.out, pair.in) }), before));
    return { ...pair, gain, holds: gain.mean > SURE * (gain.mean - gain.low) };
  });
  yield { ...scores, weakest, swaps: await Promise.all(swaps) };
}
