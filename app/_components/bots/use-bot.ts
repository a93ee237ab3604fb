import { useEffect, useState } from 'react';
import type { Command, View } from '@/engine';
import type { BotLevel } from '@/engine/bot/levels';
import type { Opponent } from '../table';
import type { Question } from './bot.worker';

/** Before each command, so that a person can follow them. */
const PAUSE_MS = 600;

/** Asks a Web Worker for a plan, and gives it out a command at a time. */
class BrowserBot {
  #worker: Worker | undefined;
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
    this.#worker?.terminate();
    this.#worker = undefined;
  };

  readonly think = (view: View): Promise<Command[]> => {
    const worker = (this.#worker ??= new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }));
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }: MessageEvent<Command[]>) => {
        port1.close();
        resolve(data);
      };
      worker.onerror = (event) => {
        // Or else the browser reports it to the page as uncaught.
        event.preventDefault();
        this.stop();
        reject(new Error('The bot could not be started. Check your connection.'));
      };
      worker.postMessage({ view, level: this.level, seed: this.seed } satisfies Question, [port2]);
    });
  };
}

function useBrowserBot(level: BotLevel, seed: number): BrowserBot {
  const [bot] = useState(() => new BrowserBot(level, seed));
  useEffect(() => bot.stop, [bot]);
  return bot;
}

/** An opponent for `useLocalGame`. The arguments are read once. */
export function useBot(level: BotLevel, seed: number): Opponent {
  return useBrowserBot(level, seed).move;
}

/** Gives the master's plan for the seat that is to move. */
export function useAdviser(seed: number): (view: View) => Promise<Command[]> {
  return useBrowserBot('master', seed).think;
}
