// Tests a deck against the archetypes: its score, the cards that pull least weight, and swaps for them.
import type { CardId } from '../cards/definition';
import { CURRENT_RULESET } from '../rulesets';
import type { LabBatch, LabDeck, LabGame } from './lab-games';
import { type Rate, rate } from './rate';
import { type Worth, worthOf } from './tally';

const BATCH = 100;
/** The games before the first answer, and before the weakest cards are final. */
const MEASURES = [2000, 6000];
const WEAKEST = 3;
/** Each heat keeps so many of the cards that could come in, and gives each so many new deals, of which half are played. */
const HEATS = [
  { cards: 80, deals: 300 },
  { cards: 16, deals: 900 },
  { cards: 5, deals: 2400 },
];
const CONFIRMING = 3000;
/** Three swaps are tried, so each must clear more than its own 95% interval for the three to hold together. */
const SURE = 2.4 / 1.96;

export const LAB_GAMES =
  Math.max(...MEASURES) +
  HEATS.reduce((sum, { cards, deals }) => sum + (cards * deals) / 2, 0) +
  (1 + WEAKEST) * CONFIRMING;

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
  /** How many more games in a hundred the deck wins when a copy comes early, in place of its other cards. */
  weakest: { card: CardId; pull: Worth }[];
  /** Null until they have been tried. */
  swaps: TriedSwap[] | null;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const scoreOf = (games: LabGame[]): Rate | null => rate(sum(games.map(({ points }) => points)), games.length);

/** The slope of the result on the number of copies that came early. */
function pullOf(card: CardId, games: LabGame[]): Worth {
  const copies = games.map(({ early }) => early.filter((each) => each === card).length);
  const [usual, score] = [sum(copies) / games.length, scoreOf(games)?.value ?? 0];
  const spread = sum(copies.map((count) => (count - usual) ** 2));
  const mean = (100 * sum(games.map(({ points }, at) => ((copies[at] ?? 0) - usual) * (points - score)))) / spread;
  const margin = 196 * Math.sqrt((score * (1 - score)) / spread);
  return { mean, low: mean - margin, high: mean + margin };
}

function reportOf({ cards }: LabDeck, games: LabGame[]): DeckReport {
  const pulls = [...new Set(cards)].map((card) => ({ card, pull: pullOf(card, games) }));
  return {
    score: scoreOf(games),
    against: CURRENT_RULESET.archetypes.map((_, at) => scoreOf(games.filter(({ opponent }) => opponent === at))),
    weakest: pulls.sort((a, b) => a.pull.mean - b.pull.mean).slice(0, WEAKEST),
    swaps: null,
  };
}

/** Hands out deals, each range only once, and plays any list on a range. */
function dealer(
  deck: LabDeck,
  venue: LabVenue,
  seed: number,
): (deals: number) => (change?: Partial<LabBatch>) => Promise<LabGame[]> {
  let dealt = seed;
  return (deals) => {
    const starts = Array.from({ length: deals / BATCH }, (_, at) => dealt + at * BATCH);
    dealt += deals;
    return async (change) =>
      (await Promise.all(starts.map((firstDeal) => venue({ ...deck, ...change, firstDeal, deals: BATCH })))).flat();
  };
}

/** The cards that do best in the place of `out`, best first. */
async function bestInPlaceOf(
  out: CardId,
  { cards }: LabDeck,
  spares: readonly CardId[],
  fresh: ReturnType<typeof dealer>,
): Promise<CardId[]> {
  const watched = cards.indexOf(out);
  let entrants = spares.map((card) => ({ card, points: 0 }));
  for (const heat of HEATS) {
    const play = fresh(heat.deals);
    const results = entrants.slice(0, heat.cards).map(async ({ card, points }) => ({
      card,
      points: points + sum((await play({ cards: cards.with(watched, card), watched })).map((game) => game.points)),
    }));
    entrants = (await Promise.all(results)).sort((a, b) => b.points - a.points);
  }
  return entrants.map(({ card }) => card);
}

/** Gives a better report each time. `spares` are the cards of which the deck could take one more. */
export async function* testDeck(
  deck: LabDeck,
  spares: readonly CardId[],
  venue: LabVenue,
  seed: number,
): AsyncGenerator<DeckReport> {
  const fresh = dealer(deck, venue, seed);
  const games: LabGame[] = [];
  for (const total of MEASURES) {
    games.push(...(await fresh(total - games.length)()));
    yield reportOf(deck, games);
  }
  const report = reportOf(deck, games);
  const outs = report.weakest.map(({ card }) => card);
  const best = await bestInPlaceOf(
    outs[0] ?? '',
    deck,
    spares.filter((card) => !outs.includes(card)),
    fresh,
  );
  // Each swap brings in another card, so that all of them can be made together.
  const pairs = outs.flatMap((out, at) => (best[at] ? { out, in: best[at] } : []));
  const play = fresh(CONFIRMING);
  const before = pairs.length > 0 ? await play() : [];
  const swaps = pairs.map(async (pair): Promise<TriedSwap> => {
    const after = await play({ cards: deck.cards.with(deck.cards.indexOf(pair.out), pair.in) });
    const gains = after.map(({ points }, at) => points - (before[at]?.points ?? 0));
    const gain = worthOf({ deals: gains.length, gain: sum(gains), squares: sum(gains.map((each) => each ** 2)) });
    return { ...pair, gain, holds: gain.mean > SURE * (gain.mean - gain.low) };
  });
  yield { ...report, swaps: await Promise.all(swaps) };
}
