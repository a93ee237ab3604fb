// How many days of play earn a deck, and the whole catalogue, under the numbers in engine/collection/economy.ts.
import {
  applyMove,
  CURRENT_RULESET,
  deal,
  onlineOptions,
  plainCopies,
  seededRandom,
  shuffled,
  startGame,
  type CardId,
  type Recipe,
} from '@/engine';
import { playGame } from '@/engine/bot';
import { DECK_SIZE, ECONOMY, playableSet } from '@/engine/collection';
import { report } from '../report';
import { Career, GAMES_A_DAY, type Sample } from './career';

const PLAYERS_PER_STARTER = 200;
const GAMES_PER_PAIRING = 4;

const random = seededRandom(1);
const EVERYTHING = CURRENT_RULESET.cards.flatMap(({ id }) => Array<CardId>(playableSet(id)).fill(id));
const price = (id: CardId): number => ECONOMY.craftCost[CURRENT_RULESET.card(id).rarity];

/** Real games with the starter deck, which decide how fast quests are done. */
function samplesOf(starter: Recipe): Sample[] {
  return CURRENT_RULESET.archetypes.flatMap((other) =>
    Array.from({ length: GAMES_PER_PAIRING }, (_, seed): Sample => {
      const setup = deal(
        CURRENT_RULESET,
        [plainCopies(starter.cards), plainCopies(other.cards)],
        onlineOptions(CURRENT_RULESET),
        random,
      );
      let { state } = startGame(setup);
      const events = playGame(setup, [{ level: 'greedy' }, { level: 'greedy' }], seed).moves.flatMap((move) => {
        const outcome = applyMove(state, move);
        if (!outcome.ok) throw new Error(outcome.refusal.message);
        state = outcome.state;
        return outcome.events;
      });
      return { seat: 0, events };
    }),
  );
}

/** The first day on which the player could have each of these, if it were their only aim. */
function daysUntil(career: Career, aims: (readonly CardId[])[]): number[] {
  const days = aims.map(() => 0);
  while (days.includes(0)) {
    career.liveDay();
    aims.forEach((cards, index) => (days[index] ||= career.affords(cards) ? career.day : 0));
  }
  return days;
}

function spread(days: number[]): { median: number; p95: number; most: number } {
  const sorted = days.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? NaN;
  return { median: at(0.5), p95: at(0.95), most: at(1) };
}

const dearest = EVERYTHING.toSorted((a, b) => price(b) - price(a)).slice(0, DECK_SIZE);
const starts = CURRENT_RULESET.starters.map((starter) => ({ starter, samples: samplesOf(starter) }));

function simulate(alsoSolo: boolean): Record<string, unknown> {
  const { archetypes } = CURRENT_RULESET;
  const players = starts.flatMap(({ starter, samples }) =>
    Array.from({ length: PLAYERS_PER_STARTER }, () => {
      const career = new Career(starter, samples, random, alsoSolo);
      const anyDeck = shuffled(EVERYTHING, random).slice(0, DECK_SIZE);
      const days = daysUntil(career, [EVERYTHING, dearest, anyDeck, ...archetypes.map(({ cards }) => cards)]);
      return { days, goldPerDay: career.goldEarned / career.day };
    }),
  );
  const column = (index: number): number[] => players.map(({ days }) => days[index] ?? NaN);
  return {
    players: players.length,
    goldPerDay: players.reduce((sum, { goldPerDay }) => sum + goldPerDay, 0) / players.length,
    recipes: Object.fromEntries(archetypes.map(({ id }, index) => [id, spread(column(3 + index))])),
    randomDeck: spread(column(2)),
    dearestDeck: spread(column(1)),
    catalogue: spread(column(0)),
  };
}

report(`Days of play at ${GAMES_A_DAY} games a day`, { ...simulate(false), withSolo: simulate(true) });
