import { and, eq, ne } from 'drizzle-orm';
import { accounts, type Role } from '@/server/modules/account';
import type { Queries } from '@/server/platform/db';

export interface StaffMember {
  id: string;
  role: Role;
}

export function listStaff(db: Queries): Promise<StaffMember[]> {
  return db
    .select({ id: accounts.id, role: accounts.role })
    .from(accounts)
    .where(and(ne(accounts.role, 'player'), eq(accounts.status, 'active')));
}

/**
 * The ids of those who may read and answer a report about this account. Nobody judges their own case, and a host judges
 * the staff. Where there is no other host to do it, the moderators do.
 */
export function judgesOf(staff: StaffMember[], subjectId: string): string[] {
  const others = staff.filter(({ id }) => id !== subjectId);
  const hosts = others.filter(({ role }) => role === 'host');
  const isStaff = others.length < staff.length;
  return (isStaff && hosts.length > 0 ? hosts : others).map(({ id }) => id);
}
