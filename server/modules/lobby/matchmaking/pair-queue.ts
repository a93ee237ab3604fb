import { and, eq, inArray, sql } from 'drizzle-orm';
import type { FormatId } from '@/engine/collection';
import { lockAccounts } from '@/server/modules/account';
import { deckForPlay } from '@/server/modules/collection';
import {
  createGame,
  engagements,
  type Entrant,
  NEW_SKILL,
  type QueueMode,
  ratingOf,
  ratings,
  STANDARD_CLOCK,
  WAITED_MS,
} from '@/server/modules/game';
import type { Database, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { pairTickets } from './pairing';
import { QUEUE_TERMS } from './terms';
import { dropIfUnfit, type QueueServices } from './tickets';

/** The deck may have been edited or traded away since the ticket was taken. Then the ticket goes. */
async function entrantFor(
  tx: Transaction,
  accountId: string,
  deckId: string,
  format: FormatId,
): Promise<Entrant | null> {
  try {
    return { accountId, botLevel: null, deck: await deckForPlay(tx, accountId, deckId, format) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await dropIfUnfit(tx, accountId);
    return null;
  }
}

/** Starts a game if both still hold their tickets. That check under lock is why any number of servers may pair at once. */
async function seatPair(db: Database, mode: QueueMode, accountIds: string[]): Promise<void> {
  const terms = QUEUE_TERMS[mode];
  await db.transaction(async (tx) => {
    await lockAccounts(tx, accountIds);
    const [a, b] = await tx
      .select()
      .from(engagements)
      .where(and(inArray(engagements.accountId, accountIds), eq(engagements.mode, mode)))
      .for('update');
    if (!a?.deckId || !b?.deckId) return;
    const first = await entrantFor(tx, a.accountId, a.deckId, terms.format);
    const second = await entrantFor(tx, b.accountId, b.deckId, terms.format);
    if (first && second) await createGame(tx, { terms, clock: STANDARD_CLOCK, entrants: [first, second] });
  });
}

export async function pairQueue({ db, presence }: QueueServices, mode: QueueMode): Promise<void> {
  const tickets = await db
    .select({
      accountId: engagements.accountId,
      lastOpponentId: engagements.lastOpponentId,
      hadSocket: engagements.hadSocket,
      rating: sql<number>`coalesce(${ratings.rating}, ${NEW_SKILL.mu})`,
      waitedMs: WAITED_MS,
    })
    .from(engagements)
    .leftJoin(ratings, ratingOf(engagements.accountId))
    .where(eq(engagements.mode, mode));
  // Someone who has closed their tab keeps their place for a while, but is not given a game to lose.
  const present = tickets.filter(({ accountId, hadSocket }) => !hadSocket || presence.isOnline(accountId));
  for (const [a, b] of pairTickets(present)) await seatPair(db, mode, [a.accountId, b.accountId]);
}
