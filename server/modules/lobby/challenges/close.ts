// Every way that a challenge ends without a game, and who is told.
import { and, eq, inArray, lt, not, or, type SQL, sql } from 'drizzle-orm';
import { isBlocked, lockAccounts, notify, refreshPages } from '@/server/modules/account';
import { unfitDeck } from '@/server/modules/collection';
import type { Database, Queries, Transaction } from '@/server/platform/db';
import { hint, type Hints, type Topic } from '@/server/platform/hints';
import { Refusal } from '@/server/platform/refusal';
import { findChallenge, isOpen, type ChallengeRow } from './list';
import { challenges } from './tables';

const CLOSED: Topic<null> = { name: 'challenge' };

/** Tells a challenge's players, and whoever has its link open. */
export function announceClosed(db: Queries, row: Pick<ChallengeRow, 'id' | 'challengerId' | 'challengedId'>): void {
  refreshPages(db, 'challenge', row.challengerId, row.challengedId);
  hint(db, CLOSED, row.id, null);
}

export function onClosed(hints: Hints, id: string, listener: () => void): () => void {
  return hints.subscribe(CLOSED, id, listener);
}

/** Closes those in `where` that nobody has answered, and returns them. */
async function close(tx: Transaction, status: ChallengeRow['status'], where: SQL | undefined): Promise<ChallengeRow[]> {
  const closed = await tx
    .update(challenges)
    .set({ status })
    .where(and(eq(challenges.status, 'open'), where))
    .returning();
  for (const { id, challengerId, challengedId, rematchOf } of closed) {
    const rematch = rematchOf !== null;
    announceClosed(tx, { id, challengerId, challengedId });
    if (status === 'declined' || status === 'expired') {
      await notify(
        tx,
        [challengerId],
        { kind: 'challenge-unplayed', ending: status, rematch },
        challengedId ?? undefined,
      );
    }
    if (status !== 'declined' && challengedId && !(await isBlocked(tx, challengerId, challengedId))) {
      await notify(tx, [challengedId], { kind: 'challenge-missed', rematch }, challengerId);
    }
  }
  return closed;
}

/** Withdraws a challenge that this account sent, or declines one that it received. */
export async function closeChallenge(db: Database, accountId: string, id: string): Promise<void> {
  const { challengerId, challengedId } = await findChallenge(db, id);
  if (accountId !== challengerId && accountId !== challengedId) {
    throw new Refusal('FORBIDDEN', 'not-your-challenge', 'This challenge is not yours.');
  }
  const status = accountId === challengerId ? 'withdrawn' : 'declined';
  await db.transaction((tx) => close(tx, status, and(eq(challenges.id, id), isOpen)));
}

/** Closes the challenges whose decks can no longer be played: one account's, or everyone's. */
export async function closeUnfitChallenges(db: Database, accountId?: string): Promise<void> {
  const sent = accountId ? eq(challenges.challengerId, accountId) : undefined;
  for (const { id, challengerId, deckId, format } of await db.select().from(challenges).where(and(isOpen, sent))) {
    await db.transaction(async (tx) => {
      await lockAccounts(tx, [challengerId]);
      const deck = await unfitDeck(tx, challengerId, deckId, format);
      if (deck && (await close(tx, 'withdrawn', eq(challenges.id, id))).length > 0) {
        refreshPages(tx, 'deck', challengerId);
        await notify(tx, [challengerId], { kind: 'challenge-deck-unfit', deck });
      }
    });
  }
}

export async function expireChallenges(db: Database): Promise<void> {
  await db.transaction((tx) => {
    // One that is being answered, or that another server is closing, is left to them.
    const due = tx
      .select({ id: challenges.id })
      .from(challenges)
      .where(and(eq(challenges.status, 'open'), not(isOpen)))
      .for('no key update', { skipLocked: true });
    return close(tx, 'expired', inArray(challenges.id, due));
  });
  // A day later, a link no longer needs to say what became of it.
  await db.delete(challenges).where(lt(challenges.expiresAt, sql`now() - interval '1 day'`));
}

export async function eraseChallenges(db: Queries, accountId: string): Promise<void> {
  const erased = await db
    .delete(challenges)
    .where(or(eq(challenges.challengerId, accountId), eq(challenges.challengedId, accountId)))
    .returning();
  for (const row of erased) announceClosed(db, row);
}
