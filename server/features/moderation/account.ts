import { eq, or } from 'drizzle-orm';
import type { Queries, Transaction } from '../../platform/db';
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

/** The log keeps its lines, with nothing that tells whose account it was. */
export async function eraseModeration(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(reports).where(or(eq(reports.reporterId, accountId), eq(reports.subjectId, accountId)));
  await tx.update(staffActs).set({ detail: null }).where(eq(staffActs.subjectId, accountId));
}
