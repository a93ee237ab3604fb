import { type Move, otherSeat, type Seat, type Setup } from '@/engine';
import { Refusal } from '@/server/platform/refusal';
import type { Clock } from './clock';
import type { LogPosition } from './position';
import type { Terms } from './terms';

/** The part of a live game that is not in its log. */
export interface Timing {
  turn: number;
  /** When the active seat runs out of time, on this process's `performance.now()`. */
  expiresAt: number;
  banksMs: [number, number];
  /** The seat whose offer of a draw stands. */
  drawOffer: Seat | null;
  /** The seat whose offer would stand, had it not been declined. */
  drawDeclined: Seat | null;
}

/** What this server knows of a game. The log in the database may be further on. */
export interface Game {
  readonly id: string;
  readonly terms: Terms;
  readonly clock: Clock | null;
  /** How many days a turn may take, in a game by days. */
  readonly days: number | null;
  readonly setup: Setup;
  /** By seat. A bot has no account. */
  readonly accountIds: readonly (string | null)[];
  readonly botLevels: readonly (string | null)[];
  readonly log: Move[];
  head: LogPosition;
  /**
   * By seat, since when this server has been waiting for that seat's next command, on `performance.now()`. Null for a
   * seat that owes no command. A seat whose turn timed out still owes one.
   */
  readonly awaitedSince: [number | null, number | null];
  /** Null once the game has ended. */
  timing: Timing | null;
}

/** Notes moves that have been committed, and the position that they lead to. */
export function extend(game: Game, moves: readonly Move[], head: LogPosition): void {
  const now = performance.now();
  let { active } = game.head.state;
  for (const move of moves) {
    game.log.push(move);
    if (move.author !== 'server') game.awaitedSince[move.author] = null;
    if (move.command.type === 'end' || move.command.type === 'timeout') active = otherSeat(active);
    game.awaitedSince[active] ??= now;
  }
  game.head = head;
}

export function hasBot({ accountIds }: Game): boolean {
  return accountIds.includes(null);
}

export function viewpoint(game: Game, accountId: string | undefined): Seat | 'spectator' {
  if (game.accountIds[0] === accountId) return 0;
  return game.accountIds[1] === accountId ? 1 : 'spectator';
}

export function seatOf(game: Game, accountId: string): Seat {
  const seat = viewpoint(game, accountId);
  if (seat === 'spectator') throw new Refusal('FORBIDDEN', 'not-your-game', 'You are not playing in this game.');
  return seat;
}
