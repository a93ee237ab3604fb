import { and, eq, lt, or, sql } from 'drizzle-orm';
import type { Database, Queries, Transaction } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { lockActiveAccounts, touch } from '../accounts';
import { refuseIfBlocked } from '../blocks';
import { deckForPlay } from '../decks';
import { createGame, liveGameOf } from '../games';
import { isOpen, NO_SUCH_CHALLENGE } from './list';
import { challenges } from './tables';

type Row = typeof challenges.$inferSelect;

const CLOSED = 'This challenge is no longer open.';

/** Starts the game. The caller has locked both accounts. */
export async function startChallenge(tx: Transaction, row: Row, accountId: string, deckId: string): Promise<string> {
  const { id, challengerId, clock, format } = row;
  const [now] = await tx
    .select({ open: isOpen, gameId: challenges.gameId })
    .from(challenges)
    .where(eq(challenges.id, id))
    .for('update');
  // Accepting twice, as after a lost answer, gives the same game.
  if (now?.gameId && now.gameId === (await liveGameOf(tx, accountId))) return now.gameId;
  if (!now?.open) throw new Refusal('CONFLICT', CLOSED);
  await refuseIfBlocked(tx, accountId, challengerId);

  const deck = await deckForPlay(tx, accountId, deckId, format);
  const theirDeck = await deckForPlay(tx, challengerId, row.deckId, format).catch((error: unknown) => {
    // The reason would name cards of the challenger's deck.
    throw error instanceof Refusal ? new Refusal('CONFLICT', "The challenger's deck can no longer be played.") : error;
  });
  const gameId = await createGame(tx, {
    terms: {
      source: 'challenge',
      sourceId: id,
      format,
      ratingPool: null,
      rewards: format === 'standard',
      noShow: 'aborts',
      pace: 'live',
    },
    clock,
    firstSeat: row.challengerSeat,
    entrants: [
      { accountId: challengerId, botLevel: null, deck: theirDeck },
      { accountId, botLevel: null, deck },
    ],
  });
  await tx.update(challenges).set({ status: 'accepted', gameId }).where(eq(challenges.id, id));
  return gameId;
}

async function findChallenge(db: Queries, id: string): Promise<Row> {
  const [row] = await db.select().from(challenges).where(eq(challenges.id, id));
  if (!row) throw new Refusal('NOT_FOUND', NO_SUCH_CHALLENGE);
  return row;
}

export async function acceptChallenge(
  db: Database,
  accountId: string,
  id: string,
  deckId: string,
): Promise<{ gameId: string }> {
  const row = await findChallenge(db, id);
  if (row.challengerId === accountId) throw new Refusal('BAD_REQUEST', 'You cannot accept your own challenge.');
  if ((row.challengedId ?? accountId) !== accountId)
    throw new Refusal('FORBIDDEN', 'This challenge is for someone else.');
  const gameId = await db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId, row.challengerId]);
    return startChallenge(tx, row, accountId, deckId);
  });
  return { gameId };
}

/** Withdraws a challenge that this account sent, or declines one that it received. */
export async function closeChallenge(db: Database, accountId: string, id: string): Promise<void> {
  const { challengerId, challengedId } = await findChallenge(db, id);
  if (accountId !== challengerId && accountId !== challengedId) {
    throw new Refusal('FORBIDDEN', 'This challenge is not yours.');
  }
  await db
    .update(challenges)
    .set({ status: accountId === challengerId ? 'withdrawn' : 'declined' })
    .where(and(eq(challenges.id, id), isOpen));
  touch(db, challengerId, challengedId);
}

export async function eraseChallenges(db: Queries, accountId: string): Promise<void> {
  await db.delete(challenges).where(or(eq(challenges.challengerId, accountId), eq(challenges.challengedId, accountId)));
}

/** A day after it expires, a link no longer needs to say what became of it. */
export async function dropOldChallenges(db: Queries): Promise<void> {
  await db.delete(challenges).where(lt(challenges.expiresAt, sql`now() - interval '1 day'`));
}
