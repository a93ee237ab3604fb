import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import type { Command, View } from '@/engine';
import { type Bot, DEFAULT_NODES } from '@/engine/bot';
import { PACKAGE_ROOT } from '@/server/platform/package-root';
import type { BotQuestion } from './bot.thread';

/** One core is left for the event loop, if there is one to leave. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));
const IDLE_MS = 60_000;
const FEWEST_NODES = 1000;

/** The budget is shared among the searches that wait for one thread, so that a longer queue moves faster. */
export function nodesUnderLoad(searchesAhead: number, threads = THREADS): number {
  return Math.max(FEWEST_NODES, Math.round(DEFAULT_NODES / (1 + Math.floor(searchesAhead / threads))));
}

/** Searches on worker threads, never on the event loop. A server with no bot games has no threads. */
export class SearchPool {
  readonly #threads = new Piscina<BotQuestion, Command[]>({
    filename: join(PACKAGE_ROOT, 'dist', 'bot.thread.js'),
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
  });
  #searches = 0;

  async plan(view: View, bot: Bot, seed: number): Promise<Command[]> {
    const nodes = Math.min(bot.nodes ?? Infinity, nodesUnderLoad(this.#searches++));
    try {
      return await this.#threads.run({ view, bot: { ...bot, nodes }, seed });
    } finally {
      this.#searches--;
    }
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
