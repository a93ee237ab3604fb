import { and, eq, isNull, notInArray, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { accounts, lockAccounts, logAct, notify } from '@/server/modules/account';
import { removeDeckName, withdrawDecks } from '@/server/modules/collection';
import { undoPoints } from '@/server/modules/community';
import { eraseDeckNames, seats, undoGains } from '@/server/modules/game';
import { removeCardFromTournaments, removeTournamentName } from '@/server/modules/tournaments';
import { removeCard } from '@/server/modules/workshop';
import { type Database, only, type Queries, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { touchStaff } from './file-report';
import { judgesOf, listStaff } from './judges';
import { type Reason, reports } from './tables';

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    /** It comes "from" the player who was reported. */
    'report-closed': { reason: Reason; upheld: boolean };
    /** A report about the reader was upheld. They are not told whose it was. */
    warned: { reason: Reason };
    'rating-undone': { points: number };
  }
}

const MOST_SHOWN = 100;
const reporters = alias(accounts, 'reporters');

type ReportRow = typeof reports.$inferSelect;

export interface WaitingReport extends Pick<ReportRow, 'id' | 'reason' | 'aboutId' | 'words' | 'note'> {
  subject: string;
  /** Whether the subject's account has been deleted since. */
  subjectGone: boolean;
  reporter: string;
  at: string;
}

/** Those that the reader may judge, oldest first. */
export async function reportQueue(db: Queries, readerId: string): Promise<WaitingReport[]> {
  const { id, reason, aboutId, words, note, at } = reports;
  const staff = await listStaff(db);
  const beyondReach = staff.flatMap((member) => (judgesOf(staff, member.id).includes(readerId) ? [] : member.id));
  const subjectGone = sql<boolean>`${accounts.status} = 'deleted'`;
  const rows = await db
    .select({ id, reason, aboutId, words, note, at, subject: accounts.name, subjectGone, reporter: reporters.name })
    .from(reports)
    .innerJoin(accounts, eq(accounts.id, reports.subjectId))
    .innerJoin(reporters, eq(reporters.id, reports.reporterId))
    .where(and(isNull(reports.upheld), notInArray(reports.subjectId, beyondReach)))
    .orderBy(id)
    .limit(MOST_SHOWN);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

async function refuseUnlessJudge(tx: Transaction, actorId: string, subjectId: string): Promise<void> {
  if (judgesOf(await listStaff(tx), subjectId).includes(actorId)) return;
  throw new Refusal(
    'FORBIDDEN',
    'cannot-judge',
    actorId === subjectId ? 'You cannot judge your own case.' : 'Only a host can judge the staff.',
  );
}

/** Takes back all that the game's winner has gained from its loser. */
async function undoBoost(tx: Transaction, actorId: string, { subjectId, aboutId }: ReportRow): Promise<void> {
  const seat = only(
    await tx
      .select()
      .from(seats)
      .where(and(eq(seats.gameId, aboutId ?? ''), eq(seats.accountId, subjectId))),
  );
  if (!seat.opponentId) return;
  const [fed, feeder] = seat.outcome === 'loss' ? [seat.opponentId, subjectId] : [subjectId, seat.opponentId];
  await refuseUnlessJudge(tx, actorId, fed);
  await lockAccounts(tx, [fed]);
  const gains = await undoGains(tx, fed, feeder);
  await undoPoints(tx, fed, feeder);
  const points = gains.reduce((sum, { gain }) => sum + gain, 0);
  if (points === 0) return;
  await logAct(tx, actorId, 'undo-rating', { subjectId: fed, detail: String(points) });
  await notify(tx, [fed], { kind: 'rating-undone', points });
}

/** Applies the automatic remedy for an upheld report. Where there is none, a moderator acts by hand. */
async function remedy(tx: Transaction, actorId: string, report: ReportRow): Promise<void> {
  const { reason, subjectId, aboutId, words } = report;
  if (reason === 'boosting') await undoBoost(tx, actorId, report);
  if (reason === 'event-name' && aboutId) await removeTournamentName(tx, aboutId);
  if (reason === 'card' && aboutId) {
    await removeCard(tx, aboutId);
    await removeCardFromTournaments(tx, aboutId);
  }
  if ((reason === 'deck-name' || reason === 'published-deck') && words) {
    await lockAccounts(tx, [subjectId]);
    await removeDeckName(tx, subjectId, words);
    await eraseDeckNames(tx, subjectId, words);
    await withdrawDecks(tx, subjectId, { name: words });
    // It may have been renamed since.
    if (reason === 'published-deck') await withdrawDecks(tx, subjectId, { id: Number(aboutId) });
  }
}

export function judgeReport(db: Database, actorId: string, id: number, upheld: boolean): Promise<void> {
  return db.transaction(async (tx) => {
    const [report] = await tx
      .update(reports)
      .set({ upheld })
      .where(and(eq(reports.id, id), isNull(reports.upheld)))
      .returning();
    if (!report) throw new Refusal('CONFLICT', 'report-closed', 'This report has been answered already.');
    const { reason, subjectId, reporterId } = report;
    await refuseUnlessJudge(tx, actorId, subjectId);
    if (upheld) {
      await remedy(tx, actorId, report);
      await notify(tx, [subjectId], { kind: 'warned', reason });
    }
    // An organiser may be private, so the reporter is not told their name.
    const about = reason === 'event-name' ? undefined : subjectId;
    await notify(tx, [reporterId], { kind: 'report-closed', reason, upheld }, about);
    await logAct(tx, actorId, upheld ? 'uphold' : 'dismiss', { subjectId, detail: reason });
    await touchStaff(tx);
  });
}
