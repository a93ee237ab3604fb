import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type CardId, CURRENT_RULESET, type Ruleset, type School, rulesetOf } from '@/engine';
import { BOT_LEVELS, isBotLevel } from '@/engine/bot';
import { readDeckFor } from '../io/deck-file';
import { shownPath, UsageError } from '../io/files';
import { wholeNumber } from '../io/flags';

export const USAGE = `Usage: sorcery match [OPTIONS] BOT BOT

Plays two bots against each other, on each deal from both seats. A BOT is ${BOT_LEVELS.join(', ')}, or the path of a
module whose default export takes (view, legal) and gives a command, or a list of them.

  --games N      how many games, rounded up to an even number (100)
  --deck FILE    the deck that both play (each of the archetypes in turn)
  --move-ms N    a bot that takes longer to answer forfeits the game (5000)
  --rules N      the version of the rules (${CURRENT_RULESET.version})
  --seed N       the same seed gives the same deals (1)
  --json         print JSON`;

export interface MatchFlags {
  bots: [string, string];
  deals: number;
  decks: readonly { cards: readonly CardId[]; sorcerer?: School | null }[];
  moveMs: number;
  ruleset: Ruleset;
  seed: number;
  json: boolean;
}

function checked(bot: string): string {
  if (isBotLevel(bot) || existsSync(bot)) return bot;
  throw new UsageError(`"${shownPath(bot)}" is not a file, nor one of: ${BOT_LEVELS.join(', ')}.`);
}

/** Null if the user has asked for help. */
export function readFlags(args: string[]): MatchFlags | null {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '100' },
      deck: { type: 'string' },
      'move-ms': { type: 'string', default: '5000' },
      rules: { type: 'string', default: `${CURRENT_RULESET.version}` },
      seed: { type: 'string', default: '1' },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return null;
  const [first, second, third] = positionals;
  if (!first || !second || third) throw new UsageError('Name two bots, as in: sorcery match mine.mjs greedy');
  const ruleset = rulesetOf({ rulesVersion: wholeNumber('rules', values.rules, 1, CURRENT_RULESET.version) });
  return {
    bots: [checked(first), checked(second)],
    deals: Math.ceil(wholeNumber('games', values.games, 1, 100_000) / 2),
    decks: values.deck ? [readDeckFor(ruleset, values.deck)] : ruleset.archetypes,
    moveMs: wholeNumber('move-ms', values['move-ms'], 1, 3_600_000),
    ruleset,
    seed: wholeNumber('seed', values.seed, 0, 2 ** 31 - 1),
    json: values.json,
  };
}
