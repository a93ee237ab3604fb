import { eq, isNull } from 'drizzle-orm';
import type { Queries, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { engagements } from './tables';

export const isTicket = isNull(engagements.gameId);

/** Turns each account's ticket, if it has one, into its live game. Refuses if one of them has a live game. */
export async function engageInGame(tx: Transaction, accountIds: string[], gameId: string): Promise<void> {
  const engaged = await tx
    .insert(engagements)
    .values(accountIds.map((accountId) => ({ accountId, gameId })))
    .onConflictDoUpdate({
      target: engagements.accountId,
      set: { gameId, mode: null, deckId: null, lastOpponentId: null, joinedAt: null, seenAt: null },
      setWhere: isTicket,
    })
    .returning({ accountId: engagements.accountId });
  if (engaged.length < accountIds.length) {
    throw new Refusal(
      'CONFLICT',
      'already-playing',
      `${accountIds.length > 1 ? 'One of you is' : 'You are'} already in a game.`,
    );
  }
}

export async function liveGameOf(db: Queries, accountId: string): Promise<string | null> {
  const [row] = await db
    .select({ gameId: engagements.gameId })
    .from(engagements)
    .where(eq(engagements.accountId, accountId));
  return row?.gameId ?? null;
}
