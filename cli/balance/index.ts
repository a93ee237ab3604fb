import { basename } from 'node:path';
import { BEST_CLASSIC_DECK, rulesetOf } from '@/engine';
import { writeDeck } from '@/engine/decks';
import { readDeckFor } from '../io/deck-file';
import { reportingUsageErrors, shownPath } from '../io/files';
import { standardOutput } from '../io/screen';
import { appraiseFiles } from './cards';
import { type Trial, tryAgainstField } from './field';
import { roundRobin, seedsFrom, type NamedDeck } from './fixtures';
import { readFlags, USAGE, type BalanceFlags } from './flags';
import { progressBar } from './progress';
import { GAMES_PER_GENERATION, searchDecks } from './search';
import { findings } from './statistics';
import { showField, showFindings, showScore } from './tables';
import { onThreads } from './threads';

function deckAt(path: string, flags: BalanceFlags): NamedDeck {
  return { name: shownPath(basename(path)), cards: readDeckFor(rulesetOf(flags), path) };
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
  const showings = await onThreads(
    (venue) => Promise.all(decks.map((deck) => tryAgainstField(deck, trial, venue))),
    progressBar(decks.length * total),
    flags.threads,
  );
  return flags.json ? [JSON.stringify({ decks: showings })] : showField(showings);
}

function search(field: readonly NamedDeck[], flags: BalanceFlags): Promise<string[]> {
  const { from, aim } = flags;
  const starts = from === undefined ? (aim ? [] : [BEST_CLASSIC_DECK]) : [deckAt(from, flags)];
  const { total, ...trial } = trialOn(field, flags);
  return onThreads(
    async (venue) => {
      const found = await searchDecks({ ...flags, aim: aim ?? 'score', field, start: starts[0]?.cards ?? [] }, venue);
      const showings = await Promise.all([...starts, found].map((deck) => tryAgainstField(deck, trial, venue)));
      // The figures are comments, so that the output is itself a deck file.
      const lines = aim
        ? showField(showings)
        : showings.map((each, at) => `The ${at === 0 ? 'starting deck' : 'deck below'} scores ${showScore(each)}`);
      return [...lines.map((line) => `# ${line}`), writeDeck(found.cards).trimEnd()];
    },
    progressBar(flags.generations * GAMES_PER_GENERATION + (starts.length + 1) * total),
    flags.threads,
  );
}

function perform(flags: BalanceFlags): Promise<string[]> {
  if (flags.cards) return appraiseFiles(flags);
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
