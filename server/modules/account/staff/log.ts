import { and, desc, eq, lt } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Queries } from '@/server/platform/db';
import { accounts } from '../accounts';
import { type ActKind, staffActs } from './tables';

/** The id of a host's or a moderator's account, or null for the server's shell. */
export type Actor = string | null;

export async function logAct(
  db: Queries,
  actorId: Actor,
  kind: ActKind,
  about: { subjectId?: string; detail?: string } = {},
): Promise<void> {
  await db.insert(staffActs).values({ actorId, kind, ...about });
}

const PAGE = 100;
const subjects = alias(accounts, 'subjects');

export interface LoggedAct {
  id: number;
  actor: string | null;
  kind: ActKind;
  subject: string | null;
  detail: string | null;
  at: string;
}

/** Newest first, from below the id `cursor`. */
export async function listActs(
  db: Queries,
  cursor?: number,
): Promise<{ acts: LoggedAct[]; nextCursor: number | null }> {
  const { id, kind, detail, at } = staffActs;
  const rows = await db
    .select({ id, actor: accounts.name, kind, subject: subjects.name, detail, at })
    .from(staffActs)
    .leftJoin(accounts, eq(accounts.id, staffActs.actorId))
    .leftJoin(subjects, eq(subjects.id, staffActs.subjectId))
    .where(cursor === undefined ? undefined : lt(id, cursor))
    .orderBy(desc(id))
    .limit(PAGE);
  return { acts: rows.map((row) => ({ ...row, at: row.at.toISOString() })), nextCursor: rows[PAGE - 1]?.id ?? null };
}

/** What the staff have done to an account. */
export async function exportStaffActs(db: Queries, accountId: string): Promise<unknown[]> {
  const { kind, detail, at, subjectId, id } = staffActs;
  const rows = await db.select({ kind, detail, at }).from(staffActs).where(eq(subjectId, accountId)).orderBy(id);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

/** The names that the staff have taken from an account. */
export async function formerNamesOf(db: Queries, accountId: string): Promise<string[]> {
  const renames = and(eq(staffActs.subjectId, accountId), eq(staffActs.kind, 'rename'));
  return (await db.select().from(staffActs).where(renames)).flatMap(({ detail }) => detail ?? []);
}

/** Erases whatever identifies the account from the staff's log, and keeps the lines. */
export async function eraseStaffActs(db: Queries, accountId: string): Promise<void> {
  await db.update(staffActs).set({ detail: null }).where(eq(staffActs.subjectId, accountId));
}
