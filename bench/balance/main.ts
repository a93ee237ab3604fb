import { roundRobin, seedsFrom, series, type Venue } from '@/cli/balance/fixtures';
import { progressBar } from '@/cli/balance/progress';
import { GAMES_PER_GENERATION, SCOUT, scoreAgainst, searchDecks } from '@/cli/balance/search';
import { findings } from '@/cli/balance/statistics';
import { onThreads } from '@/cli/balance/threads';
import { BEST_CLASSIC_DECK, CURRENT_RULESET } from '@/engine';
import { cpuSeconds, report } from '../report';

const BOT = { level: 'master', nodes: 1000 } as const;
const GAMES_PER_PAIR = 200;
/** A mirror's figure rests on its own games alone, so it gets more. */
const EXTRA_MIRROR_GAMES = 400;
const GENERATIONS = 40;
const SEED = 2026;

const nextSeed = seedsFrom(SEED);
const league = roundRobin(CURRENT_RULESET.archetypes, GAMES_PER_PAIR, BOT, nextSeed);
const mirrors = CURRENT_RULESET.archetypes.flatMap((deck) => series(deck, deck, EXTRA_MIRROR_GAMES, BOT, nextSeed));

async function measure(venue: Venue): Promise<Record<string, unknown>> {
  const played = await venue(league);
  const { decks, firstSeat, turns, turnLimitShare } = findings(CURRENT_RULESET.archetypes, played);
  const withMirrors = findings(CURRENT_RULESET.archetypes, [...played, ...(await venue(mirrors))]);
  const leader = decks.reduce((best, deck) => (deck.overall.score > best.overall.score ? deck : best));
  // The search is local, so a second one starts from the archetype that did best.
  const starts = [BEST_CLASSIC_DECK, ...CURRENT_RULESET.archetypes.filter(({ name }) => name === leader.name)];
  const searches = [];
  for (const start of starts) {
    const found = await searchDecks(
      { start, field: CURRENT_RULESET.archetypes, generations: GENERATIONS, bot: SCOUT, seed: SEED },
      venue,
    );
    const { score } = await scoreAgainst(found, CURRENT_RULESET.archetypes, GAMES_PER_PAIR, BOT, SEED + 3, venue);
    searches.push({ from: start.name, score, deck: found.cards });
  }
  return {
    cards: CURRENT_RULESET.cards.length,
    nodes: BOT.nodes,
    decks: decks.map((deck) => deck.name),
    gamesPerDeck: decks[0]?.overall.games,
    deckScores: decks.map((deck) => deck.overall.score),
    firstSeat: firstSeat.score,
    mirrorFirstSeat: withMirrors.decks.map((deck, at) => deck.against[at]?.score),
    turnLimitShare,
    meanTurns: turns.mean,
    bestClassicScore: (
      await scoreAgainst(BEST_CLASSIC_DECK, CURRENT_RULESET.archetypes, GAMES_PER_PAIR, BOT, SEED + 2, venue)
    ).score,
    searchScore: Math.max(...searches.map(({ score }) => score)),
    searches: Object.fromEntries(searches.map(({ from, ...found }) => [from, found])),
  };
}

const searchGames = 2 * GENERATIONS * GAMES_PER_GENERATION + 3 * CURRENT_RULESET.archetypes.length * GAMES_PER_PAIR;
const figures = await onThreads(measure, progressBar(league.length + mirrors.length + searchGames));
report('The archetypes, played by bots', { ...figures, cpuSeconds: cpuSeconds() });
