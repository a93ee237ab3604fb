import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import {
  CLASSIC_OPTIONS,
  CURRENT_RULESET,
  deal,
  DEFAULT_DECK,
  plainCopies,
  RULESET_1,
  RULESET_2,
  seededRandom,
  TESTING_OPTIONS,
  type Copy,
  type Random,
  type Ruleset,
} from '@/engine';
import { decodeText, GARBLED, isGarbled, quoted, splitLines } from '@/engine/text';
import { readDeckFile } from '../io/deck-file';
import { readUpTo, reportingUsageErrors, shownPath, UsageError } from '../io/files';
import { standardOutput } from '../io/screen';
import { parseFlags } from './flags';
import { type TerminalBot, playGame } from './game';
import { standardInput } from './input';

const LOCAL_DECK = 'default.deck';
/** The terminal has no commands for the sorcerers and snares of later versions. */
const OFFERED = [RULESET_1, RULESET_2];
const SEEDS = 2 ** 32;
const MAX_SCRIPT_MEGABYTES = 16;

export function run(args: string[]): Promise<number> {
  return reportingUsageErrors(async () => {
    const flags = parseFlags(args);
    const random = seededRandom(flags.seed === undefined ? randomInt(SEEDS) : parseSeed(flags.seed));
    const options = flags.testing ? TESTING_OPTIONS : CLASSIC_OPTIONS;
    const decks = [loadDeck(flags.deck1), loadDeck(flags.deck2)] as const;
    const setup = deal(chooseRules(flags.rules, decks.flat()), decks, options, random);
    const opponent = flags.bot === undefined ? undefined : await loadBot(flags.bot, random);
    const input = standardInput(flags.init === undefined ? [] : loadScript(flags.init));
    try {
      await playGame(setup, input, standardOutput(), opponent);
    } finally {
      input.close();
    }
    return 0;
  });
}

/** Version 1 is the original game, which scripts rely on, so a newer one is used only when it is wanted or needed. */
function chooseRules(asked: string | undefined, copies: readonly Copy[]): Ruleset {
  const offered = OFFERED.filter(({ version }) => asked === undefined || asked === String(version));
  const stranger = ({ findCard }: Ruleset): Copy | undefined => copies.find(({ card }) => !findCard(card));
  const fit = offered.find((ruleset) => !stranger(ruleset));
  if (fit) return fit;
  const missing = offered.map(stranger).at(-1);
  throw new UsageError(
    missing
      ? `Version ${asked ?? OFFERED.length} of the rules has no ${CURRENT_RULESET.card(missing.card).name}.${asked ? '' : ' The terminal game plays no later one.'}`
      : `-rules needs a version from 1 to ${OFFERED.length}, not ${quoted(asked ?? '')}.`,
  );
}

function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < SEEDS) return Number(text);
  throw new UsageError(`-seed needs a whole number from 0 to ${SEEDS - 1}, not ${quoted(text)}.`);
}

async function loadBot(name: string, random: Random): Promise<TerminalBot> {
  const { BOT_LEVELS, BOTS, isBotLevel, planTurn } = await import('@/engine/bot');
  const level = name.toLowerCase();
  if (!isBotLevel(level)) throw new UsageError(`-bot needs one of ${BOT_LEVELS.join(', ')}, not ${quoted(name)}.`);
  return { name: BOTS[level].name, plan: (view) => planTurn(view, { level }, Math.floor(random() * SEEDS)) };
}

function loadDeck(path = existsSync(LOCAL_DECK) ? LOCAL_DECK : undefined): Copy[] {
  return plainCopies(path === undefined ? DEFAULT_DECK.cards : readDeckFile(path).cards);
}

function loadScript(path: string): string[] {
  const limit = MAX_SCRIPT_MEGABYTES * 2 ** 20;
  const bytes = readUpTo(path, limit);
  if (bytes.length > limit)
    throw new UsageError(`Cannot read ${shownPath(path)}: it is over ${MAX_SCRIPT_MEGABYTES} MB.`);
  const text = decodeText(bytes);
  if (isGarbled(text)) throw new UsageError(`Cannot read ${shownPath(path)}. ${GARBLED}`);
  const lines = splitLines(text);
  // A final line end closes the last line: it does not start an empty one, which could be taken for a name.
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
