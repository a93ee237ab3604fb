import { and, eq, sql } from 'drizzle-orm';
import { refreshPages } from '@/server/modules/account';
import type { Queries } from '@/server/platform/db';
import { hint } from '@/server/platform/hints';
import { Refusal } from '@/server/platform/refusal';
import { ruling } from './clock';
import { type Game, hasBot, seatOf } from './game';
import { OFFER_STANDS } from './log';
import { tryMove } from './play';
import type { GameServices } from './services';
import { liveGames } from './tables';
import { OFFER_CHANGED } from './topics';

// Draw offers. An offer is not a row of the log, so that making one cannot make the opponent's move stale.

function announceOffer(db: Queries, { id, days, accountIds }: Game): void {
  hint(db, OFFER_CHANGED, id, null);
  if (days) refreshPages(db, 'game.byDays', ...accountIds);
}

/** Offers a draw, or agrees to the one that the opponent has offered. */
export function offerDraw(services: GameServices, accountId: string, gameId: string): Promise<void> {
  const { db, games } = services;
  return games.exclusively(gameId, async (game) => {
    const seat = seatOf(game, accountId);
    if (hasBot(game)) throw new Refusal('BAD_REQUEST', 'opponent-is-bot', 'A bot plays to the end.');

    const [offered] = await db
      .update(liveGames)
      .set({ offerSeat: seat, offerTurn: sql`${liveGames.turn}`, offerDeclined: false })
      .where(
        and(
          eq(liveGames.gameId, gameId),
          sql`${OFFER_STANDS} is not true`,
          sql`(${liveGames.offerSeat}, ${liveGames.offerTurn}) is distinct from (${seat}::smallint, ${liveGames.turn})`,
        ),
      )
      .returning({ gameId: liveGames.gameId });
    await games.catchUp(game);
    if (offered) return announceOffer(db, game);

    while (game.timing?.drawOffer === 1 - seat) await tryMove(services, game, ruling(null, 'agreement'));
    if (game.timing?.drawOffer === null)
      throw new Refusal('TOO_MANY_REQUESTS', 'draw-already-offered', 'You can offer one draw a turn.');
  });
}

export async function declineDraw({ db, games }: GameServices, accountId: string, gameId: string): Promise<void> {
  const game = await games.known(gameId);
  const seat = seatOf(game, accountId);
  await db
    .update(liveGames)
    .set({ offerDeclined: true })
    .where(and(eq(liveGames.gameId, gameId), sql`${liveGames.offerSeat} <> ${seat}`));
  announceOffer(db, game);
}
