import { expose } from 'comlink';
import type { Move, Setup } from '@/engine';
import { reviewGame, type TurnReview } from '@/engine/bot';

async function review(setup: Setup, moves: readonly Move[], onTurn: (turn: TurnReview) => unknown): Promise<void> {
  for (const turn of reviewGame(setup, moves)) await onTurn(turn);
}

export type Reviewer = typeof review;

expose(review);
