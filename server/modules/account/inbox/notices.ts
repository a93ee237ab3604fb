import { and, desc, eq, inArray, lte, ne, sql } from 'drizzle-orm';
import type { Queries, Transaction } from '@/server/platform/db';
import { accounts, refreshPages } from '../accounts';
import type { Notice } from './kinds';
import { notices } from './tables';

/** An inbox keeps this many, and drops the oldest. */
export const MOST_NOTICES = 100;

export type InboxEntry = Notice & {
  id: number;
  /** The current name of the player who caused the notice. */
  from: string | null;
  read: boolean;
  createdAt: string;
};

/** Stores a notice for each of these accounts, whose open pages hear of it after the commit. */
export async function notify(tx: Transaction, accountIds: string[], notice: Notice, fromId?: string): Promise<void> {
  if (accountIds.length === 0) return;
  const readers = await tx
    .select({ accountId: accounts.id })
    .from(accounts)
    .where(and(inArray(accounts.id, accountIds), ne(accounts.status, 'deleted')));
  if (readers.length === 0) return;
  await tx.insert(notices).values(readers.map(({ accountId }) => ({ accountId, notice, fromId })));
  await dropOldest(tx, accountIds);
  refreshPages(tx, ...accountIds);
}

async function dropOldest(tx: Transaction, accountIds: string[]): Promise<void> {
  const newestToGo = sql`(select id from notices as own where own.account_id = ${accounts.id}
    order by id desc offset ${MOST_NOTICES} limit 1)`;
  // Rows that another transaction holds are left for the next notice, so that two senders never wait for each other.
  const surplus = tx
    .select({ id: notices.id })
    .from(accounts)
    .innerJoin(notices, and(eq(notices.accountId, accounts.id), lte(notices.id, newestToGo)))
    .where(inArray(accounts.id, accountIds))
    .for('update', { of: notices, skipLocked: true });
  await tx.delete(notices).where(inArray(notices.id, surplus));
}

/** Newest first. */
export async function listNotices(db: Queries, accountId: string): Promise<InboxEntry[]> {
  const rows = await db
    .select({ row: notices, from: accounts.name })
    .from(notices)
    .leftJoin(accounts, eq(accounts.id, notices.fromId))
    .where(eq(notices.accountId, accountId))
    .orderBy(desc(notices.id))
    .limit(MOST_NOTICES);
  return rows.map(({ row: { notice, id, read, createdAt }, from }) => ({
    ...notice,
    id,
    from,
    read,
    createdAt: createdAt.toISOString(),
  }));
}

/** Takes the ids that the player has seen, so that a notice which arrives meanwhile stays unread. */
export async function markRead(db: Queries, accountId: string, ids: number[]): Promise<void> {
  const marked = await db
    .update(notices)
    .set({ read: true })
    .where(and(eq(notices.accountId, accountId), inArray(notices.id, ids), eq(notices.read, false)))
    .returning({ id: notices.id });
  if (marked.length > 0) refreshPages(db, accountId);
}

export async function eraseNotices(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(notices).where(eq(notices.accountId, accountId));
}
