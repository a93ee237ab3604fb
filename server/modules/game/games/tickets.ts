// A ticket is a place in a queue: a row of `engagements` without a game. Matchmaking writes tickets through this file.
import { and, eq, inArray, lt, type SQL, sql } from 'drizzle-orm';
import { refreshPages } from '@/server/modules/account';
import type { Queries, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { SITE_NOW } from '@/server/platform/site-clock';
import { isTicket } from './engagements';
import { engagements, type queueMode } from './tables';

export type QueueMode = (typeof queueMode.enumValues)[number];

interface TicketRequest {
  mode: QueueMode;
  deckId: string;
  hadSocket: boolean;
  lastOpponentId: string | null;
}

export const WAITED_MS = sql<number>`greatest(0, ${SITE_NOW} - ${engagements.joinedAt})`;

/** Takes a ticket, or changes the one held. One for the same queue keeps the place in it. */
export async function holdTicket(tx: Transaction, accountId: string, ticket: TicketRequest): Promise<void> {
  const seen = { ...ticket, seenAt: SITE_NOW };
  const joinedAt = sql`case when ${engagements.mode} = ${ticket.mode} then ${engagements.joinedAt} else ${SITE_NOW} end`;
  const held = await tx
    .insert(engagements)
    .values({ accountId, ...seen, joinedAt: SITE_NOW })
    .onConflictDoUpdate({ target: engagements.accountId, set: { ...seen, joinedAt }, setWhere: isTicket })
    .returning({ accountId: engagements.accountId });
  if (held.length === 0)
    throw new Refusal('CONFLICT', 'already-playing', 'You are already in a game. Finish or concede it first.');
  refreshPages(tx, 'queue.status', accountId);
}

export async function dropTicket(db: Queries, accountId: string): Promise<void> {
  await db.delete(engagements).where(and(eq(engagements.accountId, accountId), isTicket));
  refreshPages(db, 'queue.status', accountId);
}

type Engagement = Pick<typeof engagements.$inferSelect, 'gameId' | 'mode' | 'deckId'> & { waitedMs: number };

/** The account's engagement, if it has one. Asking keeps a ticket alive, in any queue or `only` in one. */
export async function renewAndReadEngagement(
  db: Queries,
  accountId: string,
  hadSocket: boolean,
  only?: QueueMode,
): Promise<Engagement | undefined> {
  const { gameId, mode, deckId } = engagements;
  const own = eq(engagements.accountId, accountId);
  const [row] = await db.select({ gameId, mode, deckId, waitedMs: WAITED_MS }).from(engagements).where(own);
  if (row?.mode && row.mode === (only ?? row.mode))
    await db
      .update(engagements)
      .set({ hadSocket, seenAt: SITE_NOW })
      .where(and(own, eq(mode, row.mode)));
  return row;
}

/** Matches the tickets unseen for `ms`. Rows locked by a pairing are skipped, so that a job cannot deadlock with it. */
function unseenFor(db: Queries, ms: number, where?: SQL): SQL {
  const free = db
    .select({ id: engagements.accountId })
    .from(engagements)
    .where(and(lt(engagements.seenAt, sql`${SITE_NOW} - ${ms}`), where))
    .for('update', { skipLocked: true });
  return inArray(engagements.accountId, free);
}

/** Keeps alive the tickets that have gone unseen for `ms`, of those in `where`, whose owners have a socket open. */
export async function renewTickets(db: Queries, ms: number, where: SQL): Promise<void> {
  await db
    .update(engagements)
    .set({ seenAt: SITE_NOW, hadSocket: true })
    .where(unseenFor(db, ms, where));
}

/** Returns the accounts that held them. */
export async function dropTicketsUnseenFor(db: Queries, ms: number): Promise<string[]> {
  const dropped = await db.delete(engagements).where(unseenFor(db, ms)).returning({ id: engagements.accountId });
  const ids = dropped.map(({ id }) => id);
  refreshPages(db, 'queue.status', ...ids);
  return ids;
}
