import { and, desc, eq, inArray, not, type SQL, sql } from 'drizzle-orm';
import { accounts, blockedEitherWay } from '@/server/modules/account';
import type { Queries } from '@/server/platform/db';
import { copies, findCopies, type OwnedCopy } from '../cards';
import { gamesUntilTrading } from '../rewards';
import { currentStatus, involves, isOpen, type TradeStatus } from './status';
import { tradeCopies, trades } from './tables';

const MOST_OPEN_LISTED = 100;
const MOST_CLOSED_LISTED = 20;
const MOST_EXPORTED = 2000;

/** An offer as one of its two players sees it. */
export interface TradeView {
  id: string;
  mine: boolean;
  partner: string;
  status: TradeStatus;
  give: OwnedCopy[];
  get: OwnedCopy[];
  createdAt: string;
  expiresAt: string;
}

async function findTrades(db: Queries, accountId: string, where: SQL | undefined, limit: number): Promise<TradeView[]> {
  const rows = await db
    .select({ trade: trades, status: currentStatus, partner: accounts.name })
    .from(trades)
    .innerJoin(accounts, sql`${accounts.id} in (${trades.fromId}, ${trades.toId}) and ${accounts.id} <> ${accountId}`)
    .where(and(involves(accountId), where))
    .orderBy(desc(trades.createdAt))
    .limit(limit);
  if (rows.length === 0) return [];

  const listed = inArray(
    tradeCopies.tradeId,
    rows.map(({ trade }) => trade.id),
  );
  const items = await db.select().from(tradeCopies).where(listed);
  const offered = db.select({ id: tradeCopies.copyId }).from(tradeCopies).where(listed);
  const found = await findCopies(db, inArray(copies.id, offered), items.length);
  const byId = new Map(found.map((copy) => [copy.id, copy]));
  const side = (id: string, given: boolean): OwnedCopy[] =>
    items
      .filter(({ tradeId, giverId }) => tradeId === id && (giverId === accountId) === given)
      .flatMap(({ copyId }) => byId.get(copyId) ?? []);

  return rows.map(({ trade: { id, fromId, createdAt, expiresAt }, status, partner }) => ({
    id,
    mine: fromId === accountId,
    partner,
    status,
    give: side(id, true),
    get: side(id, false),
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt.toISOString(),
  }));
}

/** Blocking a player hides the offers that they made. */
function isShownTo(accountId: string): SQL {
  return sql`(${trades.fromId} = ${accountId} or not ${blockedEitherWay(trades.fromId, trades.toId)})`;
}

export async function listTrades(
  db: Queries,
  accountId: string,
): Promise<{ gamesUntilTrading: number; open: TradeView[]; closed: TradeView[] }> {
  return {
    gamesUntilTrading: await gamesUntilTrading(db, accountId),
    open: await findTrades(db, accountId, and(isOpen, isShownTo(accountId)), MOST_OPEN_LISTED),
    closed: await findTrades(db, accountId, not(isOpen), MOST_CLOSED_LISTED),
  };
}

/** The offers that await this account's answer. */
export function waitingOffers(db: Queries, accountId: string): Promise<{ id: string; from: string }[]> {
  return db
    .select({ id: trades.id, from: accounts.name })
    .from(trades)
    .innerJoin(accounts, eq(accounts.id, trades.fromId))
    .where(and(eq(trades.toId, accountId), isOpen, isShownTo(accountId)))
    .orderBy(desc(trades.createdAt))
    .limit(MOST_OPEN_LISTED);
}

export function exportTrades(db: Queries, accountId: string): Promise<TradeView[]> {
  return findTrades(db, accountId, undefined, MOST_EXPORTED);
}
