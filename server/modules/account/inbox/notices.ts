import { and, desc, eq, inArray, lte, sql } from 'drizzle-orm';
import { asJson, type Queries, type Transaction } from '@/server/platform/db';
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

/** Stores these notices. Their readers' open pages hear of them after the commit. */
export async function notifyEach(
  tx: Transaction,
  sent: { accountId: string; notice: Notice; fromId?: string }[],
): Promise<void> {
  if (sent.length === 0) return;
  await tx.execute(sql`insert into notices (account_id, notice, from_id)
    select "accountId", notice, "fromId"
    from json_to_recordset(${asJson(sent)}) as sent("accountId" uuid, notice jsonb, "fromId" uuid)
    where exists (select from accounts where id = "accountId" and status <> 'deleted')`);
  const accountIds = sent.map(({ accountId }) => accountId);
  await dropOldest(tx, accountIds);
  refreshPages(tx, 'inbox', ...accountIds);
}

/** Sends one notice to each of these accounts. */
export function notify(tx: Transaction, accountIds: string[], notice: Notice, fromId?: string): Promise<void> {
  return notifyEach(
    tx,
    accountIds.map((accountId) => ({ accountId, notice, fromId })),
  );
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
  if (marked.length > 0) refreshPages(db, 'inbox', accountId);
}

export async function eraseNotices(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(notices).where(eq(notices.accountId, accountId));
}
