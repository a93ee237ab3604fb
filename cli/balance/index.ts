import { basename } from 'node:path';
import { rulesetOf } from '@/engine';
import { writeDeck } from '@/engine/decks';
import { readDeckFor } from '../io/deck-file';
import { reportingUsageErrors, shownPath } from '../io/files';
import { standardOutput } from '../io/screen';
import { AIMS } from './aims';
import { BURST, findBurst } from './burst';
import { appraiseFiles } from './cards';
import { type Trial, tryAgainstField } from './field';
import { roundRobin, seedsFrom, type NamedDeck } from './fixtures';
import { readFlags, USAGE, type BalanceFlags } from './flags';
import { progressBar } from './progress';
import { GAMES_PER_GENERATION, searchesFor } from './search';
import { findings } from './statistics';
import { showField, showFindings } from './tables';
import { onThreads } from './threads';

function deckAt(path: string, flags: BalanceFlags): NamedDeck {
  return { name: shownPath(basename(path)), ...readDeckFor(rulesetOf(flags), path) };
}

function trialOn(
  field: readonly NamedDeck[],
  { rulesVersion, bot, games, seed }: BalanceFlags,
): Trial & { total: number } {
  return { rulesVersion, bot, field, games, seed, total: field.length * 2 * Math.ceil(games / 2) };
}

async function compare(
  decks: readonly NamedDeck[],
  { rulesVersion, games, bot, seed, threads }: BalanceFlags,
): Promise<string[]> {
  const fixtures = roundRobin(decks, games, { rulesVersion, bot }, seedsFrom(seed));
  const played = await onThreads((venue) => venue(fixtures), progressBar(fixtures.length), threads);
  return showFindings(findings(decks, played));
}

async function againstArchetypes(decks: readonly NamedDeck[], flags: BalanceFlags): Promise<string[]> {
  const { total, ...trial } = trialOn(rulesetOf(flags).archetypes, flags);
  const bot = flags.pilot && ({ level: 'greedy', pilot: flags.pilot } as const);
  const showings = await onThreads(
    (venue) => Promise.all(decks.map((deck) => tryAgainstField({ ...deck, bot }, trial, venue))),
    progressBar(decks.length * total),
    flags.threads,
  );
  return flags.json ? [JSON.stringify({ decks: showings })] : showField(showings);
}

function search(field: readonly NamedDeck[], flags: BalanceFlags): Promise<string[]> {
  const starts = flags.from === undefined ? [] : [deckAt(flags.from, flags)];
  const { total, ...trial } = trialOn(field, flags);
  const sorcerer = flags.sorcerer ?? starts[0]?.sorcerer ?? null;
  const searches = searchesFor({ ...flags, sorcerer, field, start: starts[0]?.cards ?? [] });
  const games = searches.reduce(
    (sum, { generations }) => sum + generations * GAMES_PER_GENERATION + total,
    starts.length * total,
  );
  return onThreads(
    async (venue) => {
      const tried = async (deck: NamedDeck) => ({ deck, showing: await tryAgainstField(deck, trial, venue) });
      const found = await Promise.all(searches.map(async ({ run }) => tried(await run(venue))));
      const { rank } = AIMS[flags.aim];
      const best = found.reduce((a, b) => (rank(b.showing) > rank(a.showing) ? b : a));
      const showings = [...(await Promise.all(starts.map(tried))), best].map(({ showing }) => showing);
      // The figures are comments, so that the output is itself a deck file.
      return [
        ...showField(showings).map((line) => `# ${line}`),
        writeDeck(best.deck.cards, undefined, best.deck.sorcerer).trimEnd(),
      ];
    },
    progressBar(games),
    flags.threads,
  );
}

function burst(flags: BalanceFlags): string[] {
  const ruleset = rulesetOf(flags);
  const { damage, cards } = findBurst(ruleset);
  const names = cards.map((id) => ruleset.card(id).name).join(', ');
  return [
    flags.json ? JSON.stringify({ damage, cards }) : `${damage} damage, for at most ${BURST.magic} magic: ${names}.`,
  ];
}

async function perform(flags: BalanceFlags): Promise<string[]> {
  if (flags.cards) return appraiseFiles(flags);
  if (flags.burst) return burst(flags);
  const decks = flags.files.length > 0 ? flags.files.map((path) => deckAt(path, flags)) : rulesetOf(flags).archetypes;
  return (flags.search ? search : flags.field ? againstArchetypes : compare)(decks, flags);
}

export function run(args: string[]): Promise<number> {
  return reportingUsageErrors(async () => {
    const flags = readFlags(args);
    standardOutput().print(...(flags.help ? [USAGE] : await perform(flags)));
    return 0;
  });
}
