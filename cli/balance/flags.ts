import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { BOT_LEVELS, isBotLevel, type Bot } from '@/engine/bot';
import { shownPath, UsageError } from '../io/files';

export const USAGE = `Usage: sorcery balance [OPTIONS] [DECK_FILE...]

Plays bots against each other under the online rules. With no files, it uses the built-in archetypes.

  --games N        games for each pair of decks, half from each seat (100)
  --bot LEVEL      ${BOT_LEVELS.join(', ')} (master)
  --nodes N        the master's search budget for a turn (1000)
  --search         look for the deck that does best against these decks
  --from FILE      the deck that the search starts from (the best classic deck known)
  --generations N  how long the search goes on (40)
  --seed N         the same seed gives the same results (1)
  --threads N      worker threads (one for each core)`;

export interface Flags {
  readonly help: boolean;
  readonly files: string[];
  readonly games: number;
  readonly bot: Bot;
  readonly search: boolean;
  readonly from: string | undefined;
  readonly generations: number;
  readonly seed: number;
  readonly threads: number;
}

const MOST_DECKS = 20;

function wholeNumber(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${name} needs a whole number from ${least} to ${most}, not "${shownPath(text)}".`);
}

export function readFlags(args: string[]): Flags {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      help: { type: 'boolean', short: 'h', default: false },
      games: { type: 'string', default: '100' },
      bot: { type: 'string', default: 'master' },
      nodes: { type: 'string', default: '1000' },
      search: { type: 'boolean', default: false },
      from: { type: 'string' },
      generations: { type: 'string', default: '40' },
      seed: { type: 'string', default: '1' },
      threads: { type: 'string', default: `${availableParallelism()}` },
    },
  });
  if (!isBotLevel(values.bot)) throw new UsageError(`--bot needs one of: ${BOT_LEVELS.join(', ')}.`);
  if (positionals.length > MOST_DECKS) throw new UsageError(`At most ${MOST_DECKS} decks can be compared at once.`);
  return {
    help: values.help,
    files: positionals,
    games: wholeNumber('games', values.games, 2, 5000),
    bot: { level: values.bot, nodes: wholeNumber('nodes', values.nodes, 1, 1_000_000) },
    search: values.search || values.from !== undefined,
    from: values.from,
    generations: wholeNumber('generations', values.generations, 1, 10_000),
    seed: wholeNumber('seed', values.seed, 0, 2 ** 31 - 1),
    threads: wholeNumber('threads', values.threads, 1, 1024),
  };
}
