import { isStaff, logAct, refuseUnlessAbove } from '@/server/modules/account';
import type { Database } from '@/server/platform/db';
import { callOffTournament, closeTournament, type Organising } from './organise';
import { readRow } from './store';

/** For the organiser, and for the staff, whose log then shows it. */
export async function cancelTournament(db: Database, { accountId, id }: Organising): Promise<void> {
  const { organiserId } = await readRow(db, id);
  if (organiserId === accountId || !(await isStaff(db, accountId)))
    return closeTournament(db, { accountId, id }, 'cancelled');
  await db.transaction(async (tx) => {
    await refuseUnlessAbove(tx, accountId, organiserId);
    await callOffTournament(tx, id);
    await logAct(tx, accountId, 'call-off', { subjectId: organiserId, detail: `event ${id}` });
  });
}
