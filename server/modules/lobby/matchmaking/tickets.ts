import { and, eq, inArray, sql } from 'drizzle-orm';
import {
  countsAsHere,
  type SignedIn,
  lockAccounts,
  lockActiveAccounts,
  notify,
  refreshPages,
  type Presence,
  presences,
  refuseIfBot,
} from '@/server/modules/account';
import { deckForPlay, unfitDeck } from '@/server/modules/collection';
import {
  renewAndReadEngagement,
  dropTicket,
  dropTicketsUnseenFor,
  engagements,
  holdTicket,
  isTicket,
  lastGame,
  type QueueMode,
  renewTickets,
} from '@/server/modules/game';
import { type Database, only, type Queries, type Transaction } from '@/server/platform/db';
import { QUEUE_TERMS } from './terms';

/** A ticket lasts this long after its owner's last queue call or open socket. */
const TICKET_MS = 35_000;

export type QueueStatus =
  | { state: 'idle'; gameId: null }
  | { state: 'waiting'; gameId: null; mode: QueueMode; deckId: string; waitedMs: number }
  | { state: 'playing'; gameId: string };

export interface QueueServices {
  db: Database;
  presence: Presence;
}

/** Takes a ticket, or changes the one held. Joining the same queue again keeps the place in it. */
export function joinQueue(
  { db, presence }: QueueServices,
  accountId: string,
  deckId: string,
  mode: QueueMode,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    await refuseIfBot(tx, accountId, 'join a queue');
    await deckForPlay(tx, accountId, deckId, QUEUE_TERMS[mode].format);
    const lastOpponentId = (await lastGame(tx, accountId))?.opponentId ?? null;
    await holdTicket(tx, accountId, { mode, deckId, hadSocket: presence.isOnline(accountId), lastOpponentId });
  });
}

/** Asking keeps a ticket alive, and counts as being present. A person's token does so only for a casual ticket. */
export async function queueStatus({ db, presence }: QueueServices, viewer: SignedIn): Promise<QueueStatus> {
  const here = countsAsHere(viewer);
  if (here) presence.notePoll(viewer.id);
  const row = await renewAndReadEngagement(db, viewer.id, presence.isOnline(viewer.id), here ? undefined : 'casual');
  if (row?.gameId) return { state: 'playing', gameId: row.gameId };
  if (!row?.mode || !row.deckId) return { state: 'idle', gameId: null };
  return { state: 'waiting', gameId: null, mode: row.mode, deckId: row.deckId, waitedMs: row.waitedMs };
}

export async function queueCounts(db: Queries): Promise<Record<QueueMode | 'playing', number>> {
  const countOf = (mode: QueueMode) => sql`count(*) filter (where ${engagements.mode} = ${mode})`.mapWith(Number);
  const playing = sql`count(${engagements.gameId})`.mapWith(Number);
  return only(await db.select({ ranked: countOf('ranked'), casual: countOf('casual'), playing }).from(engagements));
}

export async function expireTickets(db: Database): Promise<void> {
  // A browser slows the timers of a hidden tab, but keeps its socket.
  await renewTickets(db, 3000, inArray(engagements.accountId, db.select({ id: presences.accountId }).from(presences)));
  await db.transaction(async (tx) => notify(tx, await dropTicketsUnseenFor(tx, TICKET_MS), { kind: 'queue-lapsed' }));
}

/** Drops the account's ticket if its deck can no longer be played, and tells its owner why. The account is locked. */
export async function dropIfUnfit(tx: Transaction, accountId: string): Promise<void> {
  const [{ mode, deckId } = {}] = await tx.select().from(engagements).where(eq(engagements.accountId, accountId));
  if (!mode || !deckId) return;
  const deck = await unfitDeck(tx, accountId, deckId, QUEUE_TERMS[mode].format);
  if (!deck) return;
  await dropTicket(tx, accountId);
  refreshPages(tx, 'deck', accountId);
  await notify(tx, [accountId], { kind: 'queue-deck-unfit', mode, deck });
}

/** Looks at one account's ticket, or at everyone's. */
export async function dropUnfitTickets(db: Database, accountId?: string): Promise<void> {
  const held = accountId ? eq(engagements.accountId, accountId) : undefined;
  for (const ticket of await db.select().from(engagements).where(and(isTicket, held))) {
    await db.transaction(async (tx) => {
      await lockAccounts(tx, [ticket.accountId]);
      await dropIfUnfit(tx, ticket.accountId);
    });
  }
}
