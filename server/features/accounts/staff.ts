import { and, eq, ne } from 'drizzle-orm';
import type { Queries } from '../../platform/db';
import { accounts } from './tables';

/** Whether the account is a host or a moderator now. A banned one is not. */
export async function isStaff(db: Queries, accountId: string): Promise<boolean> {
  const inOffice = and(ne(accounts.role, 'player'), eq(accounts.status, 'active'));
  return (await db.$count(accounts, and(eq(accounts.id, accountId), inOffice))) > 0;
}
