// Spoils two cards of an archetype, by making a copy of each dearer, and sees whether the deck's test names one of them.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Piscina } from 'piscina';
import { mean } from '@/cli/balance/statistics';
import { CURRENT_RULESET, seededRandom, shuffled, usualSorcerer } from '@/engine';
import { type DeckReport, type LabVenue, testDeck } from '@/engine/appraisal';
import { EVERY_CARD, sparesFor } from '@/engine/collection';
import { cpuSeconds, report } from '../report';

const { values } = parseArgs({
  options: {
    json: { type: 'boolean' },
    seed: { type: 'string', default: '2026' },
    decks: { type: 'string', default: '30' },
    dearer: { type: 'string', default: '3' },
    /** How many of the tests go on to try swaps. */
    whole: { type: 'string', default: '2' },
  },
});
const threads = availableParallelism();
const pool = new Piscina({
  filename: new URL('lab.thread.js', import.meta.url).href,
  minThreads: threads,
  maxThreads: threads,
});
const venue: LabVenue = (batch) => pool.run(batch);
const random = seededRandom(Number(values.seed));
const { archetypes, card } = CURRENT_RULESET;

/** The first two reports, or with `whole` all of them, and when each came. */
async function trial(
  number: number,
  whole: boolean,
): Promise<{ bad: string[]; reports: (DeckReport & { seconds: number })[] }> {
  const { cards } = archetypes[number % archetypes.length] ?? archetypes[0];
  const spoilt = shuffled([...new Set(cards)], random).slice(0, 2);
  const ownCards = spoilt.map((id) => ({
    ...card(id).spec,
    id: `bad-${id}`,
    name: `Bad ${id}`,
    cost: card(id).cost + Number(values.dearer),
  }));
  const sorcerer = usualSorcerer(CURRENT_RULESET, cards);
  const deck = {
    cards: spoilt.reduce((list, id) => list.with(list.indexOf(id), `bad-${id}`), cards),
    sorcerer,
    ownCards,
  };
  const [started, reports] = [performance.now(), new Array<DeckReport & { seconds: number }>()];
  for await (const each of testDeck(
    deck,
    sparesFor(deck.cards, sorcerer, EVERY_CARD),
    venue,
    Math.floor(random() * 2 ** 30),
  )) {
    if (reports.push({ ...each, seconds: (performance.now() - started) / 1000 }) === 2 && !whole) break;
  }
  return { bad: ownCards.map(({ id }) => id), reports };
}

const trials: Awaited<ReturnType<typeof trial>>[] = [];
while (trials.length < Number(values.decks))
  trials.push(await trial(trials.length, trials.length < Number(values.whole)));
await pool.destroy();

const caughtIn = (named: number): number =>
  mean(
    trials.map(({ bad, reports }) =>
      Number(reports[1]?.weakest.slice(0, named).some((each) => bad.includes(each.card))),
    ),
  );
const ends = trials.flatMap(({ reports }) => reports[2] ?? []);
report('The test of a deck, on decks with two bad cards', {
  decks: trials.length,
  caught: caughtIn(3),
  namedWeakest: caughtIn(1),
  slowestFirstAnswerSeconds: Math.max(...trials.map(({ reports }) => reports[0]?.seconds ?? 0)),
  weakestSeconds: mean(trials.map(({ reports }) => reports[1]?.seconds ?? 0)),
  wholeSeconds: ends.map(({ seconds }) => seconds),
  gainsClaimed: ends.flatMap(({ swaps }) => (swaps ?? []).flatMap(({ holds, gain }) => (holds ? gain.mean : []))),
  cpuSeconds: cpuSeconds(),
});
