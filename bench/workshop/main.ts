// Plays random valid cards, and then has the workshop's report judge archetype cards at their own and at wrong costs.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { appraisingOnThreads } from '@/cli/balance/cards';
import { CURRENT_RULESET, seededRandom, shuffled } from '@/engine';
import { appraise, type Report, type Venue } from '@/engine/appraisal';
import { madeId } from '@/engine/made';
import { fuzzGame, randomSetup } from '@/engine/made/testing/fuzz';
import { bytesOf, GROWERS, growGame, setupWith } from '@/engine/made/testing/grow';
import { cpuSeconds, report } from '../report';

const { values } = parseArgs({
  options: {
    json: { type: 'boolean' },
    seed: { type: 'string', default: '2026' },
    specs: { type: 'string', default: '10000' },
    grown: { type: 'string', default: '1000' },
    cards: { type: 'string', default: '12' },
  },
});
const [seed, sample] = [Number(values.seed), Number(values.cards)];

const fuzzed = { specs: 0, faults: 0, mostEventsInACommand: 0, slowestGameMs: 0 };
for (let game = 0; fuzzed.specs < Number(values.specs); game++) {
  const started = performance.now();
  const { played, fault, mostEvents } = fuzzGame(seed * 100_000 + game);
  if (fault) console.error(fault);
  fuzzed.specs += played;
  fuzzed.faults += Number(fault !== null);
  fuzzed.mostEventsInACommand = Math.max(fuzzed.mostEventsInACommand, mostEvents);
  fuzzed.slowestGameMs = Math.max(fuzzed.slowestGameMs, performance.now() - started);
}

const grown = { grownGames: 0, largestGrownKB: 0, slowestGrownMoveMs: 0 };
const written = Object.values(GROWERS).flatMap((abilities) => [1, 4, 5].map((inRow) => setupWith(abilities, inRow)));
for (; grown.grownGames < Number(values.grown); grown.grownGames++) {
  const chance = seededRandom(seed * 100_000 + grown.grownGames);
  const game = growGame(written[grown.grownGames] ?? randomSetup(chance), chance);
  grown.largestGrownKB = Math.max(grown.largestGrownKB, bytesOf(game) / 1000);
  grown.slowestGrownMoveMs = Math.max(grown.slowestGrownMoveMs, game.slowestMoveMs);
}

const random = seededRandom(seed);
const ids = shuffled([...new Set(CURRENT_RULESET.archetypes.flatMap(({ cards }) => cards))], random);
const firstAnswerSeconds: number[] = [];

/** The search for a fair cost, which follows the verdict, cannot change it. */
async function judge(id: string, change: number, venue: Venue): Promise<Report['verdict']> {
  const { spec } = CURRENT_RULESET.card(id);
  const started = performance.now();
  let first = true;
  for await (const { stage, verdict, worth } of appraise(
    { ...spec, id: madeId(1), name: 'Unknown', cost: spec.cost + change },
    venue,
    seed * 100_000,
  )) {
    if (first) firstAnswerSeconds.push((performance.now() - started) / 1000);
    first = false;
    if (stage === 'playing') continue;
    console.error(
      `${id} at ${spec.cost}${change ? ` -> ${spec.cost + change}` : ''}: ${verdict}, ${worth.mean.toFixed(1)}`,
    );
    return verdict;
  }
  throw new Error('An appraisal ended without a verdict.');
}

const judged = await appraisingOnThreads(async (venue) => {
  let [caught, falseAlarms] = [0, 0];
  for (const id of ids.slice(0, sample)) {
    const cheaper = CURRENT_RULESET.card(id).cost >= 2 && random() < 0.5;
    caught += Number((await judge(id, cheaper ? -2 : 2, venue)) === (cheaper ? 'strong' : 'weak'));
  }
  for (const id of ids.slice(sample, 2 * sample))
    falseAlarms += Number(['weak', 'strong'].includes(await judge(id, 0, venue)));
  return { caught: caught / sample, falseAlarms: falseAlarms / sample };
}, availableParallelism());

report('Made cards: their safety, and the balance report', {
  ...fuzzed,
  ...grown,
  cardsOfEachKind: sample,
  ...judged,
  slowestFirstAnswerSeconds: Math.max(0, ...firstAnswerSeconds),
  cpuSeconds: cpuSeconds(),
});
