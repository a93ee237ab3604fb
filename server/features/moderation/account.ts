import { and, eq, isNotNull, or } from 'drizzle-orm';
import type { Queries, Transaction } from '../../platform/db';
import { playerWithId } from '../accounts';
import { reports, staffActs } from './tables';

/** The reports that an account has made, and what the staff has done to it. Others' reports about it are theirs. */
export async function exportModeration(db: Queries, accountId: string): Promise<Record<string, unknown[]>> {
  const { reason, aboutId, words, note, upheld } = reports;
  const { kind, detail } = staffActs;
  const dated = <Row extends { at: Date }>(rows: Row[]): unknown[] =>
    rows.map((row) => ({ ...row, at: row.at.toISOString() }));
  return {
    reports: dated(
      await db
        .select({ reason, aboutId, words, note, upheld, at: reports.at })
        .from(reports)
        .where(eq(reports.reporterId, accountId))
        .orderBy(reports.id),
    ),
    staffActs: dated(
      await db
        .select({ kind, detail, at: staffActs.at })
        .from(staffActs)
        .where(eq(staffActs.subjectId, accountId))
        .orderBy(staffActs.id),
    ),
  };
}

/**
 * The log keeps its lines, and a report that waits is still judged, or a feeder could leave to end the case against the
 * winner. Neither keeps anything that tells whose account it was.
 */
export async function eraseModeration(tx: Transaction, accountId: string): Promise<void> {
  const involved = or(eq(reports.reporterId, accountId), eq(reports.subjectId, accountId));
  await tx.delete(reports).where(and(involved, isNotNull(reports.upheld)));
  await tx.update(reports).set({ words: null }).where(eq(reports.subjectId, accountId));

  const renames = and(eq(staffActs.subjectId, accountId), eq(staffActs.kind, 'rename'));
  const formerNames = await tx.select({ name: staffActs.detail }).from(staffActs).where(renames);
  const names = [await playerWithId(tx, accountId), ...formerNames].flatMap(({ name }) => name ?? []);
  const anyName = new RegExp(names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|'), 'giu');
  for (const { id, note } of await tx.select().from(reports).where(involved)) {
    await tx
      .update(reports)
      .set({ note: note.replace(anyName, '…') })
      .where(eq(reports.id, id));
  }
  await tx.update(staffActs).set({ detail: null }).where(eq(staffActs.subjectId, accountId));
}
