// Looks for the deck that does best against a field. Trying one swap at a time would need thousands of games for each
// swap, so every game is played with a different deck instead, drawn from odds that shift towards the winners' cards.
import { CURRENT_RULESET, seededRandom, type CardId, type Random } from '@/engine';
import type { Bot } from '@/engine/bot';
import { DECK_SIZE, playableSet } from '@/engine/collection';
import { seedsFrom, series, type Deck, type Fixture, type Venue } from './fixtures';
import { mean, outings, scoreOf, type Score } from './statistics';

export const GAMES_PER_GENERATION = 600;

/** The search needs tens of thousands of games, and this level plays them ten times as fast as a small master. */
export const SCOUT: Bot = { level: 'greedy' };

/** In log-odds. With this lead, about fifteen of the first generation's twenty cards come from the starting deck. */
const HEAD_START = 3.5;
const LEARNING_RATE = 0.04;
/** Old likings fade, so that the search can leave a deck that it has settled on. */
const MEMORY = 0.96;
/** Below this spread of results, a generation says too little to be magnified further. */
const LEAST_SPREAD = 0.1;

/** One copy of a card that a deck may hold. */
interface Slot {
  readonly card: CardId;
  liking: number;
}

function slotsFavouring(start: Deck): Slot[] {
  return CURRENT_RULESET.cards.flatMap(({ id }) => {
    const held = start.cards.filter((each) => each === id).length;
    return Array.from({ length: playableSet(id) }, (_, copy) => ({ card: id, liking: copy < held ? HEAD_START : 0 }));
  });
}

/** With a random source, draws without replacement in proportion to the odds (the Gumbel trick); else the favourites. */
function deckFrom(slots: readonly Slot[], random?: Random): Deck {
  const cards = slots
    .map(({ card, liking }) => ({ card, key: random ? liking - Math.log(-Math.log(random())) : liking }))
    .sort((a, b) => b.key - a.key)
    .slice(0, DECK_SIZE);
  return { name: 'Found by search', cards: cards.map(({ card }) => card).sort() };
}

export interface Search {
  readonly start: Deck;
  readonly field: readonly Deck[];
  readonly generations: number;
  readonly bot: Bot;
  readonly seed: number;
}

export async function searchDecks({ start, field, generations, bot, seed }: Search, venue: Venue): Promise<Deck> {
  const random = seededRandom(seed);
  const nextSeed = seedsFrom(seed + 1);
  const slots = slotsFavouring(start);
  for (let generation = 0; generation < generations; generation++) {
    const fixtures = Array.from({ length: GAMES_PER_GENERATION }, (_, game): Fixture => {
      const trial = deckFrom(slots, random);
      const opponent = field[Math.floor(game / 2) % field.length] ?? start;
      return { decks: game % 2 === 0 ? [trial, opponent] : [opponent, trial], bot, seed: nextSeed() };
    });
    const trials = (await venue(fixtures)).map(({ decks, points }, game) =>
      game % 2 === 0 ? { deck: decks[0], points } : { deck: decks[1], points: 1 - points },
    );
    const par = mean(trials.map((trial) => trial.points));
    const credit = new Map<CardId, number>();
    for (const { deck, points } of trials) {
      for (const card of deck.cards) credit.set(card, (credit.get(card) ?? 0) + points - par);
    }
    // Measured in the results' own spread, a few wins of a weak deck teach as much as many of a fair one.
    const step = LEARNING_RATE / Math.max(LEAST_SPREAD, Math.sqrt(par * (1 - par)));
    for (const slot of slots) slot.liking = MEMORY * slot.liking + step * (credit.get(slot.card) ?? 0);
  }
  return deckFrom(slots);
}

/** A deck's score in fresh games, `games` of them against each deck of the field. */
export async function scoreAgainst(
  deck: Deck,
  field: readonly Deck[],
  games: number,
  bot: Bot,
  seed: number,
  venue: Venue,
): Promise<Score> {
  const nextSeed = seedsFrom(seed);
  const challenger = { ...deck };
  const played = await venue(field.flatMap((other) => series(challenger, other, games, bot, nextSeed)));
  return scoreOf(outings(challenger, played).map((game) => game.points));
}
