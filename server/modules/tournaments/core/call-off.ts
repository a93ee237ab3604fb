import { isStaff, logAct, refuseUnlessAbove, type SignedIn } from '@/server/modules/account';
import type { Database } from '@/server/platform/db';
import { callOffTournament, closeTournament } from './organise';
import { readRow } from './store';

/** For the organiser, and for the staff, whose log then shows it. No token acts as staff. */
export async function cancelTournament(db: Database, { id: accountId, token }: SignedIn, id: string): Promise<void> {
  const { organiserId } = await readRow(db, id);
  if (organiserId === accountId || token || !(await isStaff(db, accountId)))
    return closeTournament(db, { accountId, id }, 'cancelled');
  await db.transaction(async (tx) => {
    await refuseUnlessAbove(tx, accountId, organiserId);
    await callOffTournament(tx, id);
    await logAct(tx, accountId, 'call-off', { subjectId: organiserId, detail: `event ${id}` });
  });
}
