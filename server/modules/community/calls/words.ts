import type { Wait } from '@/server/modules/lobby';

/** What follows the waiting player's name, and where to go. */
export function wordsForWait({ queue, challengeId }: Wait): { text: string; href: string } {
  return queue
    ? { text: `is waiting for a ${queue} game.`, href: '/play' }
    : { text: 'has an open challenge.', href: `/challenge/${challengeId}` };
}
