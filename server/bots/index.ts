import type { Runtime } from '../runtime';

export interface Bots {
  /** Called after a move here leaves a bot to play. */
  wake(gameId: string): void;
  /** Called every few seconds, to pick up the games that no server is playing. */
  resume(): Promise<void>;
  close(): Promise<void>;
}

export const startBots: (runtime: () => Runtime) => Bots = () => ({
  wake: () => undefined,
  resume: () => Promise.resolve(),
  close: () => Promise.resolve(),
});
