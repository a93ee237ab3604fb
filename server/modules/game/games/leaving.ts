// Two ways out of a game that is not really being played: aborting it, and claiming it from a player who has gone.
import { otherSeat, type Seat } from '@/engine';
import type { Presence } from '@/server/modules/account';
import { Refusal } from '@/server/platform/refusal';
import { ruling } from './clock';
import { type Game, seatOf } from './game';
import { tryMove } from './play';
import type { GameServices } from './services';

/** Those who chose to play without a clock have longer to come back. */
const CLAIM_AFTER_MS = { timed: 60_000, untimed: 180_000 };

/** A player may abort an unrated game before their first move, if its terms say that a no-show aborts it. */
export function mayAbort({ terms, log, head }: Game, seat: Seat): boolean {
  return (
    terms.noShow === 'aborts' && !terms.ratingPool && !head.state.result && !log.some(({ author }) => author === seat)
  );
}

/** Aborts the game. Does nothing if it has ended. */
export function abort(services: GameServices, accountId: string, gameId: string): Promise<void> {
  return services.games.exclusively(gameId, async (game) => {
    const seat = seatOf(game, accountId);
    while (!game.head.state.result) {
      if (!mayAbort(game, seat))
        throw new Refusal('CONFLICT', 'cannot-abort', 'Only an unrated game can be aborted, before your first move.');
      await tryMove(services, game, ruling(null, 'aborted'));
    }
  });
}

/** A player who is away while the game waits for them. */
export interface Departure {
  seat: Seat;
  forMs: number;
  /** How long until their opponent may claim the game. */
  claimInMs: number;
}

/**
 * Null unless the seat is away and owes a move in a live game. The wait starts no sooner than the absent player's turn,
 * so the opponent gains nothing by stalling. It goes on after that turn times out, or a short clock would keep
 * restarting it.
 */
export function departureOf(presence: Presence, game: Game, seat: Seat): Departure | null {
  const { terms, clock, accountIds, head, awaitedSince } = game;
  const [accountId, awaited] = [accountIds[seat], awaitedSince[seat]];
  if (terms.pace !== 'live' || head.state.result || awaited === null) return null;
  if (!accountId || presence.isPresent(accountId)) return null;
  const forMs = Math.round(performance.now() - Math.max(awaited, presence.leftAt(accountId)));
  return { seat, forMs, claimInMs: Math.max(0, CLAIM_AFTER_MS[clock ? 'timed' : 'untimed'] - forMs) };
}

/**
 * Claims the win from an absent opponent, or aborts if that opponent could have. Does nothing if the game has ended.
 */
export function claimWin(
  services: GameServices & { presence: Presence },
  accountId: string,
  gameId: string,
): Promise<void> {
  return services.games.exclusively(gameId, async (game) => {
    const seat = seatOf(game, accountId);
    await services.games.catchUp(game);
    while (!game.head.state.result) {
      if (departureOf(services.presence, game, otherSeat(seat))?.claimInMs !== 0) {
        throw new Refusal(
          'CONFLICT',
          'cannot-claim',
          'You can claim a live game once your opponent has left it waiting for a minute, or for three without a clock.',
        );
      }
      await tryMove(
        services,
        game,
        mayAbort(game, otherSeat(seat)) ? ruling(null, 'aborted') : ruling(seat, 'abandoned'),
      );
    }
  });
}
