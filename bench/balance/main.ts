// The searches are too long for one run, so they run apart (`sorcery balance --search`), and decks/ keeps what they found.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { findBurst } from '@/cli/balance/burst';
import { type FieldResult, showingOf, tryAgainstField, tryPilots } from '@/cli/balance/field';
import { type NamedDeck, roundRobin, seedsFrom, type FixturePlayer } from '@/cli/balance/fixtures';
import { findings, mean, outings } from '@/cli/balance/statistics';
import { onThreads } from '@/cli/balance/threads';
import { readDeckFile } from '@/cli/io/deck-file';
import { BEST_CLASSIC_DECK, CURRENT_RULESET, rulesetOf, SCHOOLS, usualSorcerer } from '@/engine';
import { sensibleDeck, unused } from '@/engine/limited';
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

const ruleset = rulesetOf(conditions);
const { cards, starters, archetypes } = ruleset;
const folder = join('bench/balance/decks', values.rules);
const searched = readdirSync(folder).map((file) => ({
  name: basename(file, '.deck'),
  ...readDeckFile(join(folder, file)),
}));
const gamesAgainstEach = (opponents: number): number => 2 * Math.ceil(Number(values.games) / opponents / 2);
const league = roundRobin(archetypes, gamesAgainstEach(archetypes.length - 1), conditions, seedsFrom(seed));
const trial = { ...conditions, field: archetypes, games: gamesAgainstEach(archetypes.length), seed: seed + 1 };

const isSnare = (id: string): boolean => ruleset.card(id).type === 'snare';
const schoolOf = (deck: NamedDeck): string => usualSorcerer(ruleset, deck.cards);

/** A snare's place goes to the best of the other cards that its school's archetypes play. */
function withoutSnares(deck: NamedDeck): NamedDeck {
  const kept = deck.cards.filter((id) => !isSnare(id));
  const kin = new Set(archetypes.filter((other) => schoolOf(other) === schoolOf(deck)).flatMap((other) => other.cards));
  const pool = [...kin]
    .filter((id) => !isSnare(id))
    .flatMap((id) => Array<string>(ruleset.copyLimit[ruleset.card(id).rarity]).fill(id));
  return { name: deck.name, cards: sensibleDeck(ruleset, [...kept, ...unused(pool, kept)], kept) };
}

async function measure(venue: FixturePlayer): Promise<Record<string, unknown>> {
  const others = (deck: NamedDeck) => ({ ...trial, field: archetypes.filter((other) => other !== deck) });
  /** Its showing with the master, and with the pilots that may be better. */
  async function judge(deck: NamedDeck, inLeague?: FieldResult) {
    const usual = inLeague ?? (await tryAgainstField(deck, trial, venue));
    const showings = [{ ...usual, pilot: 'master' }, ...(await tryPilots(deck, usual, others(deck), venue))];
    return { deck, usual, showings, best: showings.reduce((a, b) => (b.score > a.score ? b : a)) };
  }
  const played = await venue(league);
  const { decks, firstSeat, turns, turnLimitShare, thinTurns, leadWins } = findings(archetypes, played);
  const built = await Promise.all(archetypes.map((deck) => judge(deck, showingOf(deck, played))));
  const starting = await Promise.all(starters.map((deck) => judge(deck)));
  const searches = await Promise.all(searched.map((deck) => judge(deck)));
  const classic = await judge(BEST_CLASSIC_DECK);
  const snareGains = await Promise.all(
    built
      .filter(({ deck }) => deck.cards.some(isSnare))
      .map(async ({ deck, usual }): Promise<[string, number]> => [
        deck.name,
        usual.score - (await tryAgainstField(withoutSnares(deck), others(deck), venue)).score,
      ]),
  );

  const known = [...built, ...starting, ...searches, classic].flatMap(({ showings }) => showings);
  const worst = (figure: 'earlyWins' | 'firstTurnWins' | 'oneTurnKills' | 'turnLimit'): number =>
    Math.max(...known.map((each) => each[figure]));
  const inUse = new Set([
    ...[...archetypes, ...starters].flatMap((deck) => deck.cards),
    ...searches.flatMap(({ best, deck }) => (best.score >= PLAYABLE ? deck.cards : [])),
  ]);
  const againstOtherSchools = (school: string): number[] =>
    archetypes
      .filter((deck) => schoolOf(deck) === school)
      .flatMap((deck) =>
        outings(deck, played).flatMap(({ opponent, points }) => (schoolOf(opponent) === school ? [] : points)),
      );
  const { damage, cards: burstCards } = findBurst(ruleset);
  return {
    rules: conditions.rulesVersion,
    cards: cards.length,
    cardsInUse: inUse.size / cards.length,
    nodes: conditions.bot.nodes,
    decks: decks.map((deck) => deck.name),
    gamesPerDeck: decks[0]?.overall.games,
    deckScores: built.map(({ best }) => best.score),
    starterScores: starting.map(({ best }) => best.score),
    schoolScores:
      ruleset.schools && Object.fromEntries(SCHOOLS.map((school) => [school, mean(againstOtherSchools(school))])),
    stapleShare: Math.max(...cards.map(({ id }) => mean(archetypes.map((deck) => Number(deck.cards.includes(id)))))),
    snareDecks: snareGains.filter(([, gain]) => gain > 0).length,
    snareGains: Object.fromEntries(snareGains),
    burst: damage,
    burstCards,
    oneTurnKills: worst('oneTurnKills'),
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
    bestClassicScore: classic.best.score,
    searchScore: Math.max(...searches.map(({ best }) => best.score)),
    searches: Object.fromEntries(
      searches.map(({ deck, best: { score, pilot, earlyWins, oneTurnKills, meanTurns } }) => [
        deck.name,
        { score, pilot, earlyWins, oneTurnKills, meanTurns, deck: deck.cards },
      ]),
    ),
  };
}

// How many games the pilots get is not known beforehand, so nothing shows the progress.
report('The archetypes, played by bots', { ...(await onThreads(measure, () => undefined)), cpuSeconds: cpuSeconds() });
