import { and, eq, isNotNull, or } from 'drizzle-orm';
import { formerNamesOf, playerWithId } from '@/server/modules/account';
import type { Queries, Transaction } from '@/server/platform/db';
import { reports } from './tables';

/** The reports that an account has made. Reports about the account belong to their reporters, and are left out. */
export async function exportReports(db: Queries, accountId: string): Promise<unknown[]> {
  const { id, reporterId, reason, aboutId, words, note, upheld, at } = reports;
  const rows = await db
    .select({ reason, aboutId, words, note, upheld, at })
    .from(reports)
    .where(eq(reporterId, accountId))
    .orderBy(id);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

/**
 * Deletes the account's judged reports. Waiting ones stay, with its names removed, or someone who lost on purpose could
 * end the case against the winner by deleting their account.
 */
export async function eraseReports(tx: Transaction, accountId: string): Promise<void> {
  const involved = or(eq(reports.reporterId, accountId), eq(reports.subjectId, accountId));
  await tx.delete(reports).where(and(involved, isNotNull(reports.upheld)));
  await tx.update(reports).set({ words: null }).where(eq(reports.subjectId, accountId));

  const names = [(await playerWithId(tx, accountId)).name, ...(await formerNamesOf(tx, accountId))];
  const anyName = new RegExp(names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|'), 'giu');
  for (const { id, note } of await tx.select().from(reports).where(involved)) {
    await tx
      .update(reports)
      .set({ note: note.replace(anyName, '…') })
      .where(eq(reports.id, id));
  }
}
