// Looks for the deck that best meets an aim against a field. Trying one swap at a time would need thousands of games for
// each swap, so every game is played with a different deck instead, drawn from odds that shift towards the cards that did well.
import { type CardId, type Random, type Ruleset, rulesetOf, type School, SCHOOLS, seededRandom } from '@/engine';
import { type AimName, AIMS } from './aims';
import { type NamedDeck, type Fixture, seedsFrom, type FixturePlayer } from './fixtures';
import { mean, outings } from './statistics';

export const GAMES_PER_GENERATION = 600;

/** In log-odds. With this lead, about fifteen of the first generation's twenty cards come from the starting deck. */
const HEAD_START = 4;
/** In log-odds too: how far behind the cards of other schools start. */
const FOREIGN = 3;
const LEARNING_RATE = 0.04;
/** Old likings fade, so that the search can leave a deck that it has settled on. */
const MEMORY = 0.96;
/** Below this spread of results, a generation says too little to be magnified further. */
const LEAST_SPREAD = 0.02;

/** One copy of a card that a deck may hold. */
interface Slot {
  readonly card: CardId;
  liking: number;
}

function slotsFavouring(start: readonly CardId[], sorcerer: School | null, { cards, copyLimit }: Ruleset): Slot[] {
  return cards.flatMap(({ id, rarity, school }) => {
    const held = start.filter((each) => each === id).length;
    return Array.from({ length: copyLimit[rarity] }, (_, copy) => ({
      card: id,
      liking: copy < held ? HEAD_START : sorcerer && school && school !== sorcerer ? -FOREIGN : 0,
    }));
  });
}

/** With a random source, draws without replacement in proportion to the odds (the Gumbel trick); else the favourites. */
function deckFrom(slots: readonly Slot[], size: number, random?: Random): NamedDeck {
  const cards = slots
    .map(({ card, liking }) => ({ card, key: random ? liking - Math.log(-Math.log(random())) : liking }))
    .sort((a, b) => b.key - a.key)
    .slice(0, size);
  return { name: 'Found by search', cards: cards.map(({ card }) => card).sort() };
}

/** Gives each card the merit, above the average, of the decks that held it, in units of the merits' own spread. */
function creditFrom(trials: readonly { deck: NamedDeck; merit: number }[]): Map<CardId, number> {
  const par = mean(trials.map(({ merit }) => merit));
  const spread = Math.max(LEAST_SPREAD, Math.sqrt(mean(trials.map(({ merit }) => (merit - par) ** 2))));
  const credit = new Map<CardId, number>();
  for (const { deck, merit } of trials) {
    for (const card of deck.cards) credit.set(card, (credit.get(card) ?? 0) + (merit - par) / spread);
  }
  return credit;
}

export interface DeckSearch {
  readonly rulesVersion: number;
  readonly aim: AimName;
  /** The cards that it favours at first. With none, it starts from random decks. */
  readonly start: readonly CardId[];
  readonly sorcerer: School | null;
  readonly field: readonly NamedDeck[];
  readonly generations: number;
  readonly seed: number;
}

export async function searchDecks(search: DeckSearch, venue: FixturePlayer): Promise<NamedDeck> {
  const { rulesVersion, start, sorcerer, field, generations, seed } = search;
  const { merit, bot, turnLimit } = AIMS[search.aim];
  const ruleset = rulesetOf(search);
  const random = seededRandom(seed);
  const nextSeed = seedsFrom(seed + 1);
  const slots = slotsFavouring(start, sorcerer, ruleset);
  for (let generation = 0; generation < generations; generation++) {
    const decks = Array.from({ length: GAMES_PER_GENERATION }, () => ({
      ...deckFrom(slots, ruleset.deckSize, random),
      sorcerer,
      bot,
    }));
    const fixtures = decks.map((deck, game): Fixture => {
      const opponent = field[Math.floor(game / 2) % field.length] ?? deck;
      const seats = game % 2 === 0 ? ([deck, opponent] as const) : ([opponent, deck] as const);
      return { bot: { level: 'greedy' }, turnLimit, rulesVersion, decks: seats, seed: nextSeed() };
    });
    const played = await venue(fixtures);
    const credit = creditFrom(
      decks.flatMap((deck) => outings(deck, played).map((game) => ({ deck, merit: merit(game) }))),
    );
    for (const slot of slots) slot.liking = MEMORY * slot.liking + LEARNING_RATE * (credit.get(slot.card) ?? 0);
  }
  return { ...deckFrom(slots, ruleset.deckSize), sorcerer };
}

/**
 * Searches apart from each of several beginnings, as a search finds only what is near its own. Single cards of a
 * combination lose games, so a search for the best score is also begun from the fastest kill.
 */
export function searchesFor(
  search: DeckSearch,
): { generations: number; run(venue: FixturePlayer): Promise<NamedDeck> }[] {
  const { generations, aim, start } = search;
  const schools = rulesetOf(search).schools && !search.sorcerer && start.length === 0 ? SCHOOLS : [search.sorcerer];
  const direct = schools.map((sorcerer) => ({
    generations,
    run: (venue: FixturePlayer) => searchDecks({ ...search, sorcerer }, venue),
  }));
  if (aim !== 'score' || start.length > 0) return direct;
  async function run(venue: FixturePlayer): Promise<NamedDeck> {
    const { cards } = await searchDecks({ ...search, aim: 'speed' }, venue);
    return searchDecks({ ...search, start: cards }, venue);
  }
  return [...direct, { generations: 2 * generations, run }];
}
