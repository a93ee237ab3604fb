import type { Move, Setup } from '@/engine';
import { reviewGame } from '@/engine/bot';

export interface FinishedGame {
  setup: Setup;
  moves: readonly Move[];
}

// One message for each turn, and then null.
addEventListener('message', ({ data: { setup, moves } }: MessageEvent<FinishedGame>) => {
  for (const turn of reviewGame(setup, moves)) postMessage(turn);
  postMessage(null);
});
