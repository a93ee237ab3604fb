import { z } from 'zod';
import type { Move, Result, Seat } from '@/engine';
import type { Terms } from './terms';

export const clockInput = z.strictObject({
  turnSeconds: z.int().min(5, 'A turn has at least 5 seconds.').max(600, 'A turn has at most 10 minutes.'),
  bankSeconds: z.int().min(0, 'A bank cannot be negative.').max(1800, 'A bank has at most 30 minutes.'),
});
export type Clock = z.infer<typeof clockInput>;

const DAYS_RULE = 'A turn by days has from 1 to 7 whole days.';
export const daysInput = z.strictObject({ days: z.int(DAYS_RULE).min(1, DAYS_RULE).max(7, DAYS_RULE) });

/** How long a turn may take. At most one of the two is set, and neither in an untimed game. */
export interface TimeLimit {
  clock: Clock | null;
  days: number | null;
}

export const STANDARD_CLOCK: Clock = { turnSeconds: 60, bankSeconds: 120 };

const DAY_SECONDS = 24 * 3600;

/** An untimed game is abandoned when one turn has lasted this long. A solo game keeps nobody waiting. */
const abandonedSeconds = ({ pace }: Terms): number => (pace === 'solo' ? 14 : 1) * DAY_SECONDS;

export const turnMs = ({ terms, clock, days }: TimeLimit & { terms: Terms }): number =>
  (clock?.turnSeconds ?? (days === null ? abandonedSeconds(terms) : days * DAY_SECONDS)) * 1000;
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
export function moveOnTimeout(game: TimeLimit & { terms: Terms; log: readonly Move[] }, seat: Seat): Move {
  const turns = attendance(game.log, seat);
  const winner = seat === 0 ? 1 : 0;
  const noShow = !turns.includes(true);
  if (noShow && game.terms.noShow === 'aborts') return ruling(null, 'aborted');
  if (game.clock === null && game.days === null) return ruling(winner, 'abandoned');
  // A minute can slip by, so a live game forgives one missed turn. Days cannot.
  if (!turns.slice(game.days === null ? -2 : -1).includes(true)) return ruling(winner, 'time');
  return { author: 'server', command: { type: 'timeout' } };
}
