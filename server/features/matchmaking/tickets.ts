import { and, eq, lt, sql } from 'drizzle-orm';
import { lockAccounts } from '../accounts';
import { only, type Queries } from '../../platform/db';
import { deckForPlay } from '../decks';
import { engagements, isTicket } from '../games';
import { lastOpponent } from '../games';
import { presences } from '../presence';
import { Refusal } from '../../platform/refusal';
import type { Runtime } from '../../runtime';
import { SITE_NOW } from '../../platform/site-clock';

export type QueueMode = 'ranked' | 'casual';

/** A ticket lasts this long after its owner's last queue call or open socket. */
const TICKET_MS = 35_000;

export type QueueStatus =
  | { state: 'idle'; gameId: null }
  | { state: 'waiting'; gameId: null; mode: QueueMode; deckId: string; waitedMs: number }
  | { state: 'playing'; gameId: string };

/** Takes a ticket, or changes the one held. Joining the same queue again keeps the place in it. */
export async function joinQueue(runtime: Runtime, accountId: string, deckId: string, mode: QueueMode): Promise<void> {
  await runtime.db.transaction(async (tx) => {
    await lockAccounts(tx, [accountId]);
    await deckForPlay(tx, accountId, deckId, 'standard');
    const hadSocket = runtime.presence.isOnline(accountId);
    const ticket = { mode, deckId, hadSocket, seenAt: SITE_NOW, lastOpponentId: await lastOpponent(tx, accountId) };
    const joinedAt = sql`case when ${engagements.mode} = ${mode} then ${engagements.joinedAt} else ${SITE_NOW} end`;
    const held = await tx
      .insert(engagements)
      .values({ accountId, ...ticket, joinedAt: SITE_NOW })
      .onConflictDoUpdate({ target: engagements.accountId, set: { ...ticket, joinedAt }, setWhere: isTicket })
      .returning({ accountId: engagements.accountId });
    if (held.length === 0) throw new Refusal('CONFLICT', 'You are already in a game. Finish or concede it first.');
  });
  runtime.hints.touch(accountId);
}

export async function leaveQueue({ db, hints }: Runtime, accountId: string): Promise<void> {
  await db.delete(engagements).where(and(eq(engagements.accountId, accountId), isTicket));
  hints.touch(accountId);
}

/** Asking keeps a ticket alive. */
export async function queueStatus({ db, presence }: Runtime, accountId: string): Promise<QueueStatus> {
  const [row] = await db
    .update(engagements)
    .set({ hadSocket: presence.isOnline(accountId), seenAt: sql`case when ${isTicket} then ${SITE_NOW} end` })
    .where(eq(engagements.accountId, accountId))
    .returning({
      gameId: engagements.gameId,
      mode: engagements.mode,
      deckId: engagements.deckId,
      waitedMs: sql<number>`greatest(0, ${SITE_NOW} - ${engagements.joinedAt})`,
    });
  if (row?.gameId) return { state: 'playing', gameId: row.gameId };
  if (!row?.mode || !row.deckId) return { state: 'idle', gameId: null };
  return { state: 'waiting', gameId: null, mode: row.mode, deckId: row.deckId, waitedMs: row.waitedMs };
}

export async function queueCounts(db: Queries): Promise<Record<QueueMode | 'playing', number>> {
  const countOf = (mode: QueueMode) => sql`count(*) filter (where ${engagements.mode} = ${mode})`.mapWith(Number);
  const playing = sql`count(${engagements.gameId})`.mapWith(Number);
  return only(await db.select({ ranked: countOf('ranked'), casual: countOf('casual'), playing }).from(engagements));
}

export async function expireTickets({ db, hints }: Runtime): Promise<void> {
  const unseenFor = (ms: number) => lt(engagements.seenAt, sql`${SITE_NOW} - ${ms}`);
  // Rows that are being paired are skipped, so that this never waits for a pairing that waits for it.
  const among = (condition: ReturnType<typeof and>) =>
    sql`${engagements.accountId} in (select account_id from engagements where ${condition} for update skip locked)`;
  // A browser slows the timers of a hidden tab, but keeps its socket.
  const connected = sql`${engagements.accountId} in (select ${presences.accountId} from ${presences})`;
  await db
    .update(engagements)
    .set({ seenAt: SITE_NOW })
    .where(among(and(unseenFor(3000), connected)));
  const expired = await db
    .delete(engagements)
    .where(among(unseenFor(TICKET_MS)))
    .returning({ accountId: engagements.accountId });
  hints.touch(...expired.map(({ accountId }) => accountId));
}
