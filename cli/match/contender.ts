import { inspect } from 'node:util';
import { Piscina } from 'piscina';
import { printable } from '@/engine/text';
import type { BotTask } from './contender.thread';

const LOAD_MS = 10_000;
const HEAP_MB = 2048;

/** Why a bot loses a game without playing it out. The message follows the bot's name. */
export class Forfeit extends Error {}

/** A bot on a thread of its own. One that stalls or crashes loses that thread, and gets a new one. */
export class BotThread {
  readonly #thread = new Piscina<BotTask, unknown>({
    filename: new URL('contender.thread.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // Otherwise the thread would be frozen between moves, with the bot's output unwritten.
    atomics: 'disabled',
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  /** What the bot threw while it was not being asked for a move. */
  #strayError: unknown;

  constructor(
    readonly bot: string,
    private readonly moveMs: number,
  ) {
    this.#thread.on('error', (error) => (this.#strayError = error));
  }

  /** Call this before each game, so that loading is not charged to a move. */
  async load(): Promise<void> {
    this.#strayError = undefined;
    await this.#ask(undefined, Math.max(LOAD_MS, this.moveMs));
  }

  choose(position: BotTask['position']): Promise<unknown> {
    return this.#ask(position, this.moveMs);
  }

  close(): Promise<void> {
    return this.#thread.destroy();
  }

  async #ask(position: BotTask['position'], ms: number): Promise<unknown> {
    const stall = new AbortController();
    const timer = setTimeout(() => stall.abort(), ms);
    try {
      if (this.#strayError) throw this.#strayError;
      return await this.#thread.run({ bot: this.bot, position }, { signal: stall.signal });
    } catch (error) {
      throw new Forfeit(
        stall.signal.aborted
          ? `gave no answer in ${ms} ms`
          : `threw ${printable(error instanceof Error ? String(error) : inspect(error), 300)}`,
      );
    } finally {
      clearTimeout(timer);
    }
  }
}
