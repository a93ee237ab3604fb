// A card is judged by the decks that suit it, since those are where players would put it. Costs are whole numbers, so
// it is too weak only if it would still fall short at one less, and too strong only if it outdoes the archetypes' best
// and would still lead at one more. The worths below must be measured again when the cards or the bot change.
import type { CardSpec } from '../cards/spec';
import { MADE_LIMITS } from '../made/card';
import { CURRENT_RULESET } from '../rulesets';
import type { Batch } from './deals';
import { addTallies, NO_GAMES, type DealTally, type Worth, worthOf } from './tally';

/** The median worth of the archetypes' cards. */
export const PAR = 7;
/** A free card can be no cheaper, so it is held to this instead. */
const PAR_WHEN_FREE = 3;
/** The worth of the archetypes' best cards. One more magic hardly tells on a dear card, so par alone would flag them. */
export const BEST = 14;

const BATCH = 100;
const SUITED = 3;
/** In batches a deck: a look at every archetype, then each round with those that suit it, then each other cost. */
const PLAN = { survey: 4, round: 2, rounds: 7, price: 4 };
/** A card near the line gets more rounds, up to this many. */
const MOST_ROUNDS = 28;
export const PLANNED_GAMES =
  2 * BATCH * (CURRENT_RULESET.archetypes.length * PLAN.survey + 3 * SUITED * PLAN.round * PLAN.rounds);

/** A share of deals. Less than this is luck, or a deck's own doing. */
const NOTICEABLE = { earlyKills: 0.02, stalls: 0.02, endless: 0.001 };
const HARDLY_PLAYED = 0.05;

export type CardVerdict = 'weak' | 'fair' | 'strong' | 'unsure';
export type Warning = keyof typeof NOTICEABLE | 'unplayed';
type Priced = Worth & { cost: number };

export interface Report {
  /** The verdict is final from `pricing` on. */
  stage: 'playing' | 'pricing' | 'done';
  /** From 0 to 1. */
  progress: number;
  games: number;
  verdict: CardVerdict;
  worth: Worth;
  /** At its own cost and at those beside it, cheapest first. */
  worths: Priced[];
  /** Once it is done: the cost at which it comes nearest to a usual card, or null if none would do. */
  cost: number | null;
  /** The names of the archetypes that it adds most to, best first. */
  suits: string[];
  warnings: Warning[];
  best: DealTally['best'];
}

/** Plays a batch somewhere, such as on another thread. */
export type Venue = (batch: Batch) => Promise<DealTally>;

function verdictOn(cost: number, cheaper: Worth, own: Worth, dearer: Worth): CardVerdict {
  const least = cost === 0 ? PAR_WHEN_FREE : PAR;
  if (cheaper.high < least) return 'weak';
  if (own.low > BEST && dearer.low > PAR) return 'strong';
  return cheaper.low >= least && (own.high <= BEST || dearer.high <= PAR) ? 'fair' : 'unsure';
}

function warningsIn(all: DealTally, suited: DealTally): Warning[] {
  const kinds = ['earlyKills', 'stalls', 'endless'] as const;
  const seen = kinds.filter((kind) => [all, suited].some((tally) => tally[kind] / tally.deals >= NOTICEABLE[kind]));
  return suited.played / suited.deals < HARDLY_PLAYED ? [...seen, 'unplayed'] : seen;
}

/** Walks from the card's own cost, in strides that double and then halve, to the first at which it passes par. */
async function fairCost(
  cost: number,
  verdict: 'weak' | 'strong',
  worthAt: (cost: number) => Promise<number>,
): Promise<number | null> {
  const [step, limit] = verdict === 'weak' ? [-1, cost] : [1, MADE_LIMITS.number - cost];
  const mends = async (distance: number): Promise<boolean> => {
    const at = cost + step * distance;
    const worth = await worthAt(at);
    return verdict === 'weak' ? worth >= (at === 0 ? PAR_WHEN_FREE : PAR) : worth <= PAR;
  };
  let [tooNear, farEnough] = [0, limit + 1];
  while (farEnough - tooNear > 1) {
    const distance = farEnough > limit ? Math.min(2 * tooNear + 2, limit) : (tooNear + farEnough) >> 1;
    if (await mends(distance)) farEnough = distance;
    else tooNear = distance;
  }
  return farEnough > limit ? null : cost + step * farEnough;
}

/** Reports on a card again and again, each time more sharply. The same seed gives the same reports. */
export async function* appraise(card: CardSpec, venue: Venue, seed: number): AsyncGenerator<Report> {
  let deals = 0;
  async function play(decks: readonly number[], batches: number, cost: number): Promise<DealTally> {
    const plan = decks.flatMap((deck) => Array<number>(batches).fill(deck));
    const next = (deck: number): Batch => ({
      card: { ...card, cost },
      deck,
      firstSeed: seed + (deals += BATCH),
      deals: BATCH,
    });
    return (await Promise.all(plan.map(next).map(venue))).reduce(addTallies);
  }

  const survey = await Promise.all(
    CURRENT_RULESET.archetypes.map(async ({ name }, deck) => ({
      name,
      deck,
      tally: await play([deck], PLAN.survey, card.cost),
    })),
  );
  const all = survey.map(({ tally }) => tally).reduce(addTallies);
  const suited = survey.sort((a, b) => b.tally.gain - a.tally.gain).slice(0, SUITED);
  const decks = suited.map(({ deck }) => deck);

  // The survey's games picked these decks, and so would flatter the card. Only later ones count.
  const [cheaper, dearer] = [Math.max(0, card.cost - 1), card.cost + 1];
  const tallies = new Map([cheaper, card.cost, dearer].map((cost) => [cost, NO_GAMES]));
  const at = (cost: number): DealTally => tallies.get(cost) ?? NO_GAMES;
  function report(stage: Report['stage'], progress: number, cost: number | null = null): Report {
    const own = at(card.cost);
    const worth = worthOf(own);
    return {
      ...{ stage, progress, cost, worth },
      games: 2 * deals,
      verdict: verdictOn(card.cost, worthOf(at(cheaper)), worth, worthOf(at(dearer))),
      worths: [...tallies].map(([each, tally]) => ({ cost: each, ...worthOf(tally) })),
      suits: suited.map(({ name }) => name),
      warnings: warningsIn(all, own),
      best: own.best ?? all.best,
    };
  }
  const sharpen = async (cost: number): Promise<unknown> =>
    tallies.set(cost, addTallies(at(cost), await play(decks, PLAN.round, cost)));
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    await Promise.all([...tallies.keys()].map(sharpen));
    const latest = report('playing', 0.2 + 0.7 * Math.min(1, round / PLAN.rounds));
    if (round >= PLAN.rounds && latest.verdict !== 'unsure') break;
    yield latest;
  }
  const judged = report('pricing', 0.9);
  yield judged;
  const { verdict } = judged;
  const worthAt = async (cost: number): Promise<number> => worthOf(await play(decks, PLAN.price, cost)).mean;
  const isOff = verdict === 'weak' || verdict === 'strong';
  yield report('done', 1, isOff ? await fairCost(card.cost, verdict, worthAt) : card.cost);
}
