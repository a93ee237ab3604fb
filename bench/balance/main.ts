// The searches are too long for one run, so they run apart (`sorcery balance --search`), and decks/ keeps what they found.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { type FieldResult, showingOf, tryAgainstField } from '@/cli/balance/field';
import { type NamedDeck, roundRobin, seedsFrom, type FixturePlayer } from '@/cli/balance/fixtures';
import { progressBar } from '@/cli/balance/progress';
import { findings } from '@/cli/balance/statistics';
import { onThreads } from '@/cli/balance/threads';
import { readDeckFile } from '@/cli/io/deck-file';
import { BEST_CLASSIC_DECK, CURRENT_RULESET, rulesetOf } from '@/engine';
import { cpuSeconds, report } from '../report';

const { values } = parseArgs({
  options: {
    json: { type: 'boolean' },
    rules: { type: 'string', default: String(CURRENT_RULESET.version) },
    games: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '2026' },
  },
});
const conditions = { rulesVersion: Number(values.rules), bot: { level: 'master', nodes: 1000 } } as const;
const seed = Number(values.seed);
/** A searched deck that scores this much is worth playing, and so are its cards. */
const PLAYABLE = 0.45;

const { cards, starters, archetypes } = rulesetOf(conditions);
const folder = join('bench/balance/decks', values.rules);
const searched = readdirSync(folder).map((file) => ({
  name: basename(file, '.deck'),
  cards: readDeckFile(join(folder, file)),
}));
const gamesAgainstEach = (opponents: number): number => 2 * Math.ceil(Number(values.games) / opponents / 2);
const league = roundRobin(archetypes, gamesAgainstEach(archetypes.length - 1), conditions, seedsFrom(seed));
const trial = { ...conditions, field: archetypes, games: gamesAgainstEach(archetypes.length), seed: seed + 1 };

async function measure(venue: FixturePlayer): Promise<Record<string, unknown>> {
  const tryOut = async (deck: NamedDeck): Promise<FieldResult & { deck: NamedDeck['cards'] }> => ({
    ...(await tryAgainstField(deck, trial, venue)),
    deck: deck.cards,
  });
  const played = await venue(league);
  const { decks, firstSeat, turns, turnLimitShare, thinTurns, leadWins } = findings(archetypes, played);
  const starterShowings = await Promise.all(starters.map(tryOut));
  const searches = await Promise.all(searched.map(tryOut));
  const classic = await tryOut(BEST_CLASSIC_DECK);

  const known = [...archetypes.map((deck) => showingOf(deck, played)), ...starterShowings, ...searches, classic];
  const worst = (figure: 'earlyWins' | 'firstTurnWins' | 'turnLimit'): number =>
    Math.max(...known.map((each) => each[figure]));
  const inUse = new Set([
    ...[...archetypes, ...starters].flatMap((deck) => deck.cards),
    ...searches.flatMap(({ score, deck }) => (score >= PLAYABLE ? deck : [])),
  ]);
  return {
    rules: conditions.rulesVersion,
    cards: cards.length,
    cardsInUse: inUse.size / cards.length,
    nodes: conditions.bot.nodes,
    decks: decks.map((deck) => deck.name),
    gamesPerDeck: decks[0]?.overall.games,
    deckScores: decks.map((deck) => deck.overall.score),
    starterScores: starterShowings.map(({ score }) => score),
    earlyWins: worst('earlyWins'),
    firstTurnWins: worst('firstTurnWins'),
    thinTurns,
    leadWins,
    firstSeat: firstSeat.score,
    mirrorFirstSeat: decks.map((deck, at) => deck.against[at]?.score),
    turnLimitShare,
    worstTurnLimitShare: worst('turnLimit'),
    meanTurns: turns.mean,
    medianTurns: turns.median,
    bestClassicScore: classic.score,
    searchScore: Math.max(...searches.map(({ score }) => score)),
    searches: Object.fromEntries(
      searches.map(({ name, score, earlyWins, meanTurns, deck }) => [name, { score, earlyWins, meanTurns, deck }]),
    ),
  };
}

const trialGames = (starters.length + searched.length + 1) * archetypes.length * trial.games;
const figures = await onThreads(measure, progressBar(league.length + trialGames));
report('The archetypes, played by bots', { ...figures, cpuSeconds: cpuSeconds() });
