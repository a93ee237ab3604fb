import { useEffect, useState } from 'react';
import type { Opponent } from '@/app/_kit/session/use-local-session';
import { connect, type WorkerClient } from '@/app/_kit/workers';
import type { Command, View } from '@/engine';
import type { planTurn } from '@/engine/bot';
import type { BotLevel } from '@/engine/bot/levels';

/** Before each command, so that a person can follow them. */
const PAUSE_MS = 600;

/** Asks a Web Worker for a plan, and gives it out a command at a time. */
class BrowserBot {
  #worker: WorkerClient<typeof planTurn> | undefined;
  #plan: Command[] = [];

  constructor(
    private readonly level: BotLevel,
    private readonly seed: number,
  ) {}

  readonly move: Opponent = async (view, signal) => {
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const [command = { type: 'end' }, ...rest] = this.#plan.length > 0 ? this.#plan : await this.think(view);
    await pause;
    if (!signal.aborted) this.#plan = rest;
    return command;
  };

  readonly stop = (): void => {
    this.#worker?.stop();
    this.#worker = undefined;
  };

  readonly think = async (view: View): Promise<Command[]> => {
    this.#worker ??= connect(
      new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
      'The bot could not be started. Check your connection.',
    );
    try {
      return await this.#worker.call((plan) => plan(view, { level: this.level }, this.seed));
    } catch (error) {
      // The next question starts a fresh worker.
      this.stop();
      throw error;
    }
  };
}

function useBrowserBot(level: BotLevel, seed: number): BrowserBot {
  const [bot] = useState(() => new BrowserBot(level, seed));
  useEffect(() => bot.stop, [bot]);
  return bot;
}

/** An opponent for `useLocalSession`. The arguments are read once. */
export function useBot(level: BotLevel, seed: number): Opponent {
  return useBrowserBot(level, seed).move;
}

/** Gives the master's plan for the seat that is to move. */
export function useAdviser(seed: number): (view: View) => Promise<Command[]> {
  return useBrowserBot('master', seed).think;
}
