// One side of a match. A module of the user's runs here, so it sees only what it is sent, and can be stopped.
import { Console } from 'node:console';
import { pathToFileURL } from 'node:url';
import type { Command, View } from '@/engine';
import { isBotLevel, planTurn } from '@/engine/bot';

export interface BotTask {
  /** A built-in level, or a module's path. */
  bot: string;
  /** Without a position, the task only loads the bot. */
  position?: { view: View; legal: Command[]; seed: number };
}

// Standard output is for the report.
globalThis.console = new Console(process.stderr);

export default async function answer({ bot, position }: BotTask): Promise<unknown> {
  if (isBotLevel(bot)) return position && planTurn(position.view, { level: bot }, position.seed);
  const { default: choose } = await import(pathToFileURL(bot).href);
  if (typeof choose !== 'function') throw new Error('Its default export must be a function.');
  return position && choose(position.view, position.legal);
}
