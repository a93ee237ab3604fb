// Nobody sits at the table of a game by days, so its players are told what happens there.
import { notify, push, refreshPages } from '@/server/modules/account';
import type { Database, Transaction } from '@/server/platform/db';
import { type FinishedGame, type SeatOutcome, takeNewTurns } from '../games';

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    'game-ended': { gameId: string; outcome: SeatOutcome };
  }
}

/** Tells players by days that their turn has begun. It runs as a job, so that it adds no cost to a move. */
export function announceTurns(db: Database): Promise<void> {
  return db.transaction(async (tx) => {
    for (const { gameId, accountId, opponentId } of await takeNewTurns(tx)) {
      refreshPages(tx, 'game.byDays', accountId, opponentId);
      await push(tx, [accountId], {
        fromId: opponentId,
        text: 'is waiting: it is your turn.',
        href: `/game/${gameId}`,
      });
    }
  });
}

/** An ending handler: tells the players of a game by days that it is over. */
export async function announceEnding(tx: Transaction, { id, terms, seats }: FinishedGame): Promise<void> {
  if (terms.pace !== 'days') return;
  for (const [{ accountId, outcome }, { accountId: fromId }] of [seats, [seats[1], seats[0]] as const]) {
    if (!accountId || !fromId) continue;
    await notify(tx, [accountId], { kind: 'game-ended', gameId: id, outcome }, fromId);
    await push(tx, [accountId], { fromId, text: 'and you have finished your game.', href: `/game/${id}` });
  }
}
