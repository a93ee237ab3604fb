import { inArray, sql } from 'drizzle-orm';
import { type Database, only, type Queries } from '../../platform/db';
import { lockActiveAccounts } from '../accounts';
import { deckForPlay } from '../decks';
import {
  askAfterEngagement,
  dropTicketsUnseenFor,
  engagements,
  holdTicket,
  lastOpponent,
  type QueueMode,
  renewTickets,
} from '../games';
import { type Presence, presences } from '../presence';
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
    await deckForPlay(tx, accountId, deckId, QUEUE_TERMS[mode].format);
    const lastOpponentId = await lastOpponent(tx, accountId);
    await holdTicket(tx, accountId, { mode, deckId, hadSocket: presence.isOnline(accountId), lastOpponentId });
  });
}

/** Asking keeps a ticket alive. */
export async function queueStatus({ db, presence }: QueueServices, accountId: string): Promise<QueueStatus> {
  const row = await askAfterEngagement(db, accountId, presence.isOnline(accountId));
  if (row?.gameId) return { state: 'playing', gameId: row.gameId };
  if (!row?.mode || !row.deckId) return { state: 'idle', gameId: null };
  return { state: 'waiting', gameId: null, mode: row.mode, deckId: row.deckId, waitedMs: row.waitedMs };
}

export async function queueCounts(db: Queries): Promise<Record<QueueMode | 'playing', number>> {
  const countOf = (mode: QueueMode) => sql`count(*) filter (where ${engagements.mode} = ${mode})`.mapWith(Number);
  const playing = sql`count(${engagements.gameId})`.mapWith(Number);
  return only(await db.select({ ranked: countOf('ranked'), casual: countOf('casual'), playing }).from(engagements));
}

export async function expireTickets(db: Queries): Promise<void> {
  // A browser slows the timers of a hidden tab, but keeps its socket.
  await renewTickets(db, 3000, inArray(engagements.accountId, db.select({ id: presences.accountId }).from(presences)));
  await dropTicketsUnseenFor(db, TICKET_MS);
}
