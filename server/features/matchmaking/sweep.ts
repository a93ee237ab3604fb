import { and, eq, inArray, sql } from 'drizzle-orm';
import { lockAccounts } from '../accounts';
import type { Transaction } from '../../platform/db';
import { deckForPlay } from '../decks';
import { engagements } from '../games';
import { createGame, type Entrant, STANDARD_CLOCK } from '../games';
import { NEW_SKILL, ratings } from '../ratings';
import { Refusal } from '../../platform/refusal';
import type { Runtime } from '../../runtime';
import { SITE_NOW } from '../../platform/site-clock';
import { pairTickets } from './pairing';
import type { QueueMode } from './tickets';

/** The deck may have been edited or traded away since the ticket was taken. Then the ticket goes. */
async function entrantFor(tx: Transaction, accountId: string, deckId: string): Promise<Entrant | null> {
  try {
    return { accountId, botLevel: null, deck: await deckForPlay(tx, accountId, deckId, 'standard') };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await tx.delete(engagements).where(eq(engagements.accountId, accountId));
    return null;
  }
}

/** Starts a game if both still hold their tickets. That check under lock is why any number of servers may sweep at once. */
async function seatPair({ db, hints }: Runtime, mode: QueueMode, accountIds: string[]): Promise<void> {
  await db.transaction(async (tx) => {
    await lockAccounts(tx, accountIds);
    const [a, b] = await tx
      .select()
      .from(engagements)
      .where(and(inArray(engagements.accountId, accountIds), eq(engagements.mode, mode)))
      .for('update');
    if (!a?.deckId || !b?.deckId) return;
    const first = await entrantFor(tx, a.accountId, a.deckId);
    const second = await entrantFor(tx, b.accountId, b.deckId);
    if (first && second) await createGame(tx, { mode, clock: STANDARD_CLOCK, entrants: [first, second] });
  });
  hints.touch(...accountIds);
}

export async function pairQueue(runtime: Runtime, mode: QueueMode): Promise<void> {
  const tickets = await runtime.db
    .select({
      accountId: engagements.accountId,
      lastOpponentId: engagements.lastOpponentId,
      hadSocket: engagements.hadSocket,
      rating: sql<number>`coalesce(${ratings.rating}, ${NEW_SKILL.mu})`,
      waitedMs: sql<number>`greatest(0, ${SITE_NOW} - ${engagements.joinedAt})`,
    })
    .from(engagements)
    .leftJoin(ratings, eq(ratings.accountId, engagements.accountId))
    .where(eq(engagements.mode, mode));
  // Someone who has closed their tab keeps their place for a while, but is not given a game to lose.
  const present = tickets.filter(({ accountId, hadSocket }) => !hadSocket || runtime.presence.isOnline(accountId));
  for (const [a, b] of pairTickets(present)) await seatPair(runtime, mode, [a.accountId, b.accountId]);
}
