import { and, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import { isBlocked, lockAccounts, notify, refreshPages } from '@/server/modules/account';
import type { Database, Queries, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { trades } from './tables';

export type TradeStatus = (typeof trades.$inferSelect)['status'];

/** An offer lapses the moment that its time is up or a copy moves, without waiting for the job to record it. */
export const currentStatus = sql<TradeStatus>`(case
  when trades.status <> 'open' then trades.status
  when trades.expires_at <= now() then 'expired'
  when exists (
    select from trade_copies join copies on copies.id = copy_id
    where trade_id = trades.id and (owner_id is distinct from giver_id or copies.arrivals <> trade_copies.arrivals)
  ) then 'void'
  else trades.status end)`;

export const isOpen = sql`(trades.status = 'open' and ${currentStatus} = 'open')`;

export function involves(accountId: string): SQL | undefined {
  return or(eq(trades.fromId, accountId), eq(trades.toId, accountId));
}

interface Trade {
  id: string;
  fromId: string;
  toId: string;
  status: TradeStatus;
}

async function tradeOf(db: Queries, accountId: string, id: string): Promise<Trade> {
  const [trade] = await db
    .select({ id: trades.id, fromId: trades.fromId, toId: trades.toId, status: currentStatus })
    .from(trades)
    .where(and(eq(trades.id, id), involves(accountId)));
  if (!trade) throw new Refusal('NOT_FOUND', 'no-such-offer', 'You have no such offer.');
  return trade;
}

const ENDINGS: Record<TradeStatus, string> = {
  open: 'This offer has just closed.',
  accepted: 'This offer has been accepted.',
  declined: 'This offer has been declined.',
  countered: 'This offer has been answered with another.',
  withdrawn: 'This offer has been withdrawn.',
  expired: 'This offer has expired.',
  void: 'One of the copies in this offer has changed hands or been dissolved.',
};

/** Tells an offer's players that it has closed, except the one who closed it and one who has blocked the sender. */
async function announce(tx: Transaction, { fromId, toId, status: ending }: Trade, closerId?: string): Promise<void> {
  refreshPages(tx, 'trade', fromId, toId);
  if (ending === 'open') return;
  if (fromId !== closerId) await notify(tx, [fromId], { kind: 'trade-closed', ending, mine: true }, toId);
  if (toId !== closerId && !(await isBlocked(tx, fromId, toId))) {
    await notify(tx, [toId], { kind: 'trade-closed', ending, mine: false }, fromId);
  }
}

type OfferAnswer = 'accepted' | 'declined' | 'countered' | 'withdrawn';

/** Locks both players and closes their offer. `repeat` means that it had been closed in this same way already. */
export async function closeTrade(
  tx: Transaction,
  accountId: string,
  id: string,
  ending: OfferAnswer,
): Promise<Trade & { repeat: boolean }> {
  const { fromId, toId } = await tradeOf(tx, accountId, id);
  if (accountId !== (ending === 'withdrawn' ? fromId : toId)) {
    throw new Refusal(
      'FORBIDDEN',
      'not-your-answer',
      'An offer is withdrawn by the player who made it, and answered by the other.',
    );
  }
  await lockAccounts(tx, [fromId, toId]);
  const closed = await tx
    .update(trades)
    .set({ status: ending })
    .where(and(eq(trades.id, id), isOpen))
    .returning({ id: trades.id });
  const trade = await tradeOf(tx, accountId, id);
  if (trade.status !== ending)
    throw new Refusal('CONFLICT', 'offer-closed', ENDINGS[trade.status], { status: trade.status });
  if (closed.length > 0) await announce(tx, trade, accountId);
  return { ...trade, repeat: closed.length === 0 };
}

async function closeAll(
  tx: Transaction,
  status: TradeStatus | SQL,
  where: SQL | undefined,
  closerId?: string,
): Promise<void> {
  // Skip an offer that another transaction has locked: it is being answered.
  const free = tx
    .select({ id: trades.id })
    .from(trades)
    .where(and(eq(trades.status, 'open'), where))
    .for('no key update', { skipLocked: true });
  const closed = await tx.update(trades).set({ status }).where(inArray(trades.id, free)).returning();
  for (const trade of closed) await announce(tx, trade, closerId);
}

/** Records the offers that have lapsed: one account's, or everyone's. */
export function expireTrades(db: Database, accountId?: string): Promise<void> {
  const lapsed = and(sql`${currentStatus} <> 'open'`, accountId ? involves(accountId) : undefined);
  return db.transaction((tx) => closeAll(tx, currentStatus, lapsed));
}

/** For an account that is leaving: ends the offers that it made and those made to it. */
export function withdrawTrades(tx: Transaction, accountId: string): Promise<void> {
  return closeAll(tx, 'withdrawn', involves(accountId), accountId);
}
