import { and, eq, ne } from 'drizzle-orm';
import type { Queries, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { accounts, roleOf } from '../accounts';
import type { Actor } from './log';

/** Whether the account is a host or a moderator now. A banned one is not. */
export async function isStaff(db: Queries, accountId: string): Promise<boolean> {
  const inOffice = and(ne(accounts.role, 'player'), eq(accounts.status, 'active'));
  return (await db.$count(accounts, and(eq(accounts.id, accountId), inOffice))) > 0;
}

/** Refuses an act on one's own account, which also keeps the last host in office. Only a host may act on the staff. */
export async function refuseUnlessAbove(tx: Transaction, actor: Actor, subjectId: string): Promise<void> {
  if (actor === null) return;
  if (actor === subjectId) throw new Refusal('FORBIDDEN', 'not-yourself', 'You cannot do that to your own account.');
  if ((await roleOf(tx, actor)) !== 'host' && (await roleOf(tx, subjectId)) !== 'player') {
    throw new Refusal('FORBIDDEN', 'role-needed', 'Only a host can do that to a moderator or a host.', {
      role: 'host',
    });
  }
}
