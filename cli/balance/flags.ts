import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { CURRENT_RULESET, type School, SCHOOLS } from '@/engine';
import { BOT_LEVELS, isBotLevel, type Bot, type Pilot, PILOTS } from '@/engine/bot';
import { UsageError } from '../io/files';
import { wholeNumber } from '../io/flags';
import { AIM_NAMES, type AimName } from './aims';

export const USAGE = `Usage: sorcery balance [OPTIONS] [FILE...]

Plays bots against each other under the online rules. With no files, it uses the built-in archetypes.

  --field          play each deck against the archetypes, and not against the others
  --cards          the files hold made cards or sets: say what each card is worth
  --burst          look for the most damage that five cards deal from an empty table
  --json           with --field, --cards or --burst, print JSON
  --rules N        the version of the rules (${CURRENT_RULESET.version})
  --games N        games for each pair of decks, half from each seat (100)
  --bot LEVEL      ${BOT_LEVELS.join(', ')} (master)
  --nodes N        the master's search budget for a turn (1000)
  --pilot PILOT    with --field, a scripted pilot plays the decks: ${PILOTS.join(', ')}
  --search         look for the deck that does best against these decks
  --aim AIM        search for the best score, the fastest kill or the longest game: ${AIM_NAMES.join(', ')} (score)
  --from FILE      the deck that the search starts from (random decks)
  --school SCHOOL  the sorcerer of the search's decks: ${SCHOOLS.join(', ')} (each in turn)
  --generations N  how long each search goes on (40)
  --seed N         the same seed gives the same results (1)
  --threads N      worker threads (one for each core)`;

export interface BalanceFlags {
  readonly help: boolean;
  readonly files: string[];
  readonly field: boolean;
  readonly cards: boolean;
  readonly burst: boolean;
  readonly json: boolean;
  readonly rulesVersion: number;
  readonly games: number;
  readonly bot: Bot;
  readonly search: boolean;
  readonly pilot: Pilot | undefined;
  readonly aim: AimName;
  readonly sorcerer: School | null;
  readonly from: string | undefined;
  readonly generations: number;
  readonly seed: number;
  readonly threads: number;
}

const MOST_DECKS = 20;

/** No deck file is JSON. */
const holdsCards = (path: string): boolean => /\.json$/i.test(path);

function oneOf<Name extends string>(flag: string, names: readonly Name[], value: string | undefined): Name | undefined {
  const found = names.find((name) => name === value?.toLowerCase());
  if (value !== undefined && !found) throw new UsageError(`--${flag} needs one of: ${names.join(', ')}.`);
  return found;
}

export function readFlags(args: string[]): BalanceFlags {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      help: { type: 'boolean', short: 'h', default: false },
      field: { type: 'boolean', default: false },
      cards: { type: 'boolean', default: false },
      burst: { type: 'boolean', default: false },
      pilot: { type: 'string' },
      school: { type: 'string' },
      json: { type: 'boolean', default: false },
      rules: { type: 'string', default: `${CURRENT_RULESET.version}` },
      games: { type: 'string', default: '100' },
      bot: { type: 'string', default: 'master' },
      nodes: { type: 'string', default: '1000' },
      search: { type: 'boolean', default: false },
      aim: { type: 'string' },
      from: { type: 'string' },
      generations: { type: 'string', default: '40' },
      seed: { type: 'string', default: '1' },
      threads: { type: 'string', default: `${availableParallelism()}` },
    },
  });
  if (!isBotLevel(values.bot)) throw new UsageError(`--bot needs one of: ${BOT_LEVELS.join(', ')}.`);
  if (positionals.length > MOST_DECKS) throw new UsageError(`At most ${MOST_DECKS} decks can be compared at once.`);
  const search = values.search || [values.from, values.aim, values.school].some((each) => each !== undefined);
  const cards = values.cards || (positionals.length > 0 && positionals.every(holdsCards));
  if ([values.field, search, cards, values.burst].filter(Boolean).length > 1)
    throw new UsageError('Ask for one of --field, --cards, --burst and a search.');
  if (values.json && !values.field && !cards && !values.burst)
    throw new UsageError('--json goes with --field, --cards or --burst.');
  if (values.pilot && !values.field) throw new UsageError('--pilot goes with --field.');
  if (cards && positionals.length === 0) throw new UsageError('--cards needs a file.');
  return {
    help: values.help,
    files: positionals,
    field: values.field,
    cards,
    burst: values.burst,
    json: values.json,
    rulesVersion: wholeNumber('rules', values.rules, 1, CURRENT_RULESET.version),
    games: wholeNumber('games', values.games, 2, 5000),
    bot: { level: values.bot, nodes: wholeNumber('nodes', values.nodes, 1, 1_000_000) },
    search,
    pilot: oneOf('pilot', PILOTS, values.pilot),
    aim: oneOf('aim', AIM_NAMES, values.aim) ?? 'score',
    sorcerer: oneOf('school', SCHOOLS, values.school) ?? null,
    from: values.from,
    generations: wholeNumber('generations', values.generations, 1, 10_000),
    seed: wholeNumber('seed', values.seed, 0, 2 ** 31 - 1),
    threads: wholeNumber('threads', values.threads, 1, 1024),
  };
}
