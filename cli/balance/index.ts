import { basename } from 'node:path';
import { BEST_CLASSIC_DECK, CURRENT_RULESET } from '@/engine';
import { writeDeck } from '@/engine/decks';
import { readDeckFile } from '../io/deck-file';
import { reportingUsageErrors, shownPath } from '../io/files';
import { standardOutput } from '../io/screen';
import { roundRobin, seedsFrom, type Deck } from './fixtures';
import { readFlags, USAGE, type Flags } from './flags';
import { progressBar } from './progress';
import { GAMES_PER_GENERATION, SCOUT, scoreAgainst, searchDecks } from './search';
import { findings } from './statistics';
import { showFindings, showScore } from './tables';
import { onThreads } from './threads';

function deckAt(path: string): Deck {
  return { name: shownPath(basename(path)), cards: readDeckFile(path) };
}

async function compare(decks: readonly Deck[], { games, bot, seed, threads }: Flags): Promise<string[]> {
  const fixtures = roundRobin(decks, games, bot, seedsFrom(seed));
  const played = await onThreads((venue) => venue(fixtures), progressBar(fixtures.length), threads);
  return showFindings(findings(decks, played));
}

function search(field: readonly Deck[], { from, games, generations, bot, seed, threads }: Flags): Promise<string[]> {
  const start = from === undefined ? BEST_CLASSIC_DECK : deckAt(from);
  const total = generations * GAMES_PER_GENERATION + 2 * field.length * 2 * Math.ceil(games / 2);
  return onThreads(
    async (venue) => {
      const found = await searchDecks({ start, field, generations, bot: SCOUT, seed }, venue);
      const score = async (deck: Deck): Promise<string> =>
        showScore(await scoreAgainst(deck, field, games, bot, seed, venue));
      // The scores are comments, so that the output is itself a deck file.
      return [
        `# The starting deck scores ${await score(start)}`,
        `# The deck below scores ${await score(found)}`,
        writeDeck(found.cards).trimEnd(),
      ];
    },
    progressBar(total),
    threads,
  );
}

export function run(args: string[]): Promise<number> {
  return reportingUsageErrors(async () => {
    const flags = readFlags(args);
    const decks = flags.files.length > 0 ? flags.files.map(deckAt) : CURRENT_RULESET.archetypes;
    standardOutput().print(...(flags.help ? [USAGE] : await (flags.search ? search : compare)(decks, flags)));
    return 0;
  });
}
