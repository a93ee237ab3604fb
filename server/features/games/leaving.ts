// Two ways out of a game that is not really being played: aborting it, and claiming it from a player who has gone.
import { otherSeat, type Seat } from '@/engine';
import { Refusal } from '../../platform/refusal';
import type { Presence } from '../presence';
import { ruling } from './clock';
import { type Game, seatOf } from './game';
import { tryMove } from './play';
import type { GameServices } from './services';

const CLAIM_AFTER_MS = 60_000;

/** A player may leave for nothing while never moving would cost them nothing either. */
export function mayAbort({ terms, log, head }: Game, seat: Seat): boolean {
  return (
    terms.noShow === 'aborts' && !terms.ratingPool && !head.state.result && !log.some(({ author }) => author === seat)
  );
}

/** After the end it does nothing. */
export function abort(services: GameServices, accountId: string, gameId: string): Promise<void> {
  return services.games.exclusively(gameId, async (game) => {
    const seat = seatOf(game, accountId);
    while (!game.head.state.result) {
      if (!mayAbort(game, seat))
        throw new Refusal('CONFLICT', 'Only an unrated game can be aborted, before your first move.');
      await tryMove(services, game, ruling(null, 'aborted'));
    }
  });
}

/**
 * How long until the game can be claimed from the seat whose turn it is. Null unless they are away in a timed game. The
 * wait begins no sooner than the last move, so that stalling one's own turn gains nothing.
 */
export function claimInMs(presence: Presence, { terms, clock, accountIds, head, movedAt }: Game): number | null {
  const accountId = accountIds[head.state.active];
  if (!clock || terms.pace !== 'live' || head.state.result || !accountId || presence.isPresent(accountId)) return null;
  const since = Math.max(movedAt, presence.leftAt(accountId));
  return Math.max(0, Math.round(since + CLAIM_AFTER_MS - performance.now()));
}

/** Wins the game, or aborts it if the one who left might have done so. After the end it does nothing. */
export function claimWin(
  services: GameServices & { presence: Presence },
  accountId: string,
  gameId: string,
): Promise<void> {
  return services.games.exclusively(gameId, async (game) => {
    const seat = seatOf(game, accountId);
    await services.games.catchUp(game);
    while (!game.head.state.result) {
      if (game.head.state.active === seat || claimInMs(services.presence, game) !== 0) {
        throw new Refusal(
          'CONFLICT',
          'You can claim a timed game once your opponent has been away for a minute of their turn.',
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
