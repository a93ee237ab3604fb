import { desc, eq, lt } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Queries } from '../../platform/db';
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
