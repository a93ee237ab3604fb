import { and, eq } from 'drizzle-orm';
import { only, type Queries } from '@/server/platform/db';
import { refuseIfBot, refuseIfGuest } from './kinds';
import { refreshPages } from './changes';
import { accounts, type Role, ROLES } from './tables';

/** The role is read from the database on every call and never cached, so that losing it takes effect at once. */
export async function roleOf(db: Queries, accountId: string): Promise<Role> {
  return only(await db.select({ role: accounts.role }).from(accounts).where(eq(accounts.id, accountId))).role;
}

export function isAtLeast(role: Role, least: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}

export async function setRole(db: Queries, accountId: string, role: Role): Promise<void> {
  if (role !== 'player')
    for (const refuse of [refuseIfBot, refuseIfGuest]) await refuse(db, accountId, 'be on the staff');
  await db.update(accounts).set({ role }).where(eq(accounts.id, accountId));
  refreshPages(db, 'moderation.queue', accountId);
}

export async function hasHost(db: Queries): Promise<boolean> {
  return (await db.$count(accounts, and(eq(accounts.role, 'host'), eq(accounts.status, 'active')))) > 0;
}
