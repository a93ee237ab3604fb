import { z } from 'zod';
import type { Move, Result, Seat } from '@/engine';
import type { Terms } from './terms';

export const clockInput = z.object({
  turnSeconds: z.int().min(5, 'A turn has at least 5 seconds.').max(600, 'A turn has at most 10 minutes.'),
  bankSeconds: z.int().min(0, 'A bank cannot be negative.').max(1800, 'A bank has at most 30 minutes.'),
});
export type Clock = z.infer<typeof clockInput>;

export const STANDARD_CLOCK: Clock = { turnSeconds: 60, bankSeconds: 120 };

const DAY_SECONDS = 24 * 3600;

/** An untimed game is abandoned when one turn has lasted this long. A solo game keeps nobody waiting. */
const abandonedSeconds = ({ pace }: Terms): number => (pace === 'solo' ? 14 : 1) * DAY_SECONDS;

export const turnMs = ({ terms, clock }: { terms: Terms; clock: Clock | null }): number =>
  (clock?.turnSeconds ?? abandonedSeconds(terms)) * 1000;
export const bankMs = (clock: Clock | null): number => (clock?.bankSeconds ?? 0) * 1000;

export const ruling = (winner: Seat | null, reason: Result['reason']): Move => ({
  author: 'server',
  command: { type: 'adjudicate', result: { winner, reason } },
});

/** For each turn of `seat` so far, the present one last: did they give any command in it? */
function attendance(log: readonly Move[], seat: Seat): boolean[] {
  const turns = [false];
  for (const { author, command } of log) {
    if (author !== 'server') turns[turns.length - 1] = true;
    if (command.type === 'end' || command.type === 'timeout') turns.push(false);
  }
  return turns.filter((_, index) => index % 2 === seat);
}

/** The server's move when the time of `seat` has run out. */
export function moveOnTimeout(game: { terms: Terms; clock: Clock | null; log: readonly Move[] }, seat: Seat): Move {
  const turns = attendance(game.log, seat);
  const winner = seat === 0 ? 1 : 0;
  const noShow = !turns.includes(true);
  if (noShow && game.terms.noShow === 'aborts') return ruling(null, 'aborted');
  if (game.clock === null) return ruling(winner, 'abandoned');
  if (!turns.slice(-2).includes(true)) return ruling(winner, 'time');
  return { author: 'server', command: { type: 'timeout' } };
}
