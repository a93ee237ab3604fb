// A session is an encrypted cookie. Raising an account's `sessionVersion` ends all of its sessions, and putting a
// session's id in `endedSessions` ends that one.
import { parse } from 'cookie';
import { and, eq, isNotNull, lt, not, notExists, or, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { decode } from 'next-auth/jwt';
import { z } from 'zod';
import type { Scope } from '@/server/api/operations';
import { asJson, execute, type Queries } from '@/server/platform/db';
import { hint, type Hints, type Topic } from '@/server/platform/hints';
import { KEEPS_GUESTS } from '@/server/platform/site-settings';
import { accounts, endedSessions, type Role } from './tables';

export const SESSION_SECONDS = 90 * 24 * 3600;

/** Whoever is signed in. */
export interface SignedIn {
  id: string;
  name: string;
  sessionVersion: number;
  sessionId?: string;
  guest?: boolean;
  /** Set if the caller is a program with a token. */
  token?: { scopes: readonly Scope[]; ofPerson: boolean };
}

/** A signed-in account, in one browser or program. */
export interface Session extends SignedIn {
  sessionId: string;
  bot: boolean;
  guest: boolean;
  /** The newest version of the rules that they have been told of. */
  rulesSeen: number;
  /** Only for drawing a page. Permission checks read the role afresh with `roleOf`. */
  role: Role;
}

/** The hint that sessions have ended. Its subject is a session's id, or an account's id for all of its sessions. */
const ENDED: Topic<null> = { name: 'session' };

const COOKIES = ['__Secure-next-auth.session-token', 'next-auth.session-token'];
/** A session's id is the `jti` of its first cookie. A renewed cookie has a new `jti`, and the first as `sessionId`. */
const claims = z.object({ sub: z.uuid(), sessionVersion: z.int(), jti: z.uuid(), sessionId: z.uuid().optional() });

export const viewerColumns = { id: accounts.id, name: accounts.name, sessionVersion: accounts.sessionVersion };
export const sessionColumns = {
  ...viewerColumns,
  bot: accounts.bot,
  guest: accounts.guest,
  rulesSeen: accounts.rulesSeen,
  role: accounts.role,
};

export async function resolveCookie(db: Queries, secret: string, cookieHeader = ''): Promise<Session | null> {
  const cookies = parse(cookieHeader);
  const token = COOKIES.map((name) => cookies[name]).find(Boolean);
  const { data } = claims.safeParse(await decode({ token, secret }).catch(() => null));
  if (!data) return null;
  const sessionId = data.sessionId ?? data.jti;
  const [found] = await db
    .select({ account: sessionColumns, unseen: sql<boolean>`${accounts.guestSeenAt} < now() - interval '1 day'` })
    .from(accounts)
    .where(
      and(
        eq(accounts.id, data.sub),
        eq(accounts.sessionVersion, data.sessionVersion),
        eq(accounts.status, 'active'),
        or(not(accounts.guest), KEEPS_GUESTS),
        notExists(db.select().from(endedSessions).where(eq(endedSessions.id, sessionId))),
      ),
    );
  if (found?.unseen)
    await db
      .update(accounts)
      .set({ guestSeenAt: sql`now()` })
      .where(and(eq(accounts.id, data.sub), isNotNull(accounts.guestSeenAt)));
  return found ? { ...found.account, sessionId } : null;
}

/** Ends one session, for every copy of its cookie, and closes its sockets on every server. */
export async function endSession(db: Queries, { sessionId }: Pick<Session, 'sessionId'>): Promise<void> {
  await db.insert(endedSessions).values({ id: sessionId }).onConflictDoNothing();
  hint(db, ENDED, sessionId, null);
}

/** Ends all of the account's sessions in the same way, together with any `change` to the account. */
export async function endSessions(
  db: Queries,
  accountId: string,
  change: PgUpdateSetSource<typeof accounts> = {},
): Promise<void> {
  await db
    .update(accounts)
    .set({ ...change, sessionVersion: sql`${accounts.sessionVersion} + 1` })
    .where(eq(accounts.id, accountId));
  hint(db, ENDED, accountId, null);
}

/** Returns the function that stops listening. The hint may be lost, which `endedAmong` makes up for. */
export function onSessionEnd(hints: Hints, { id, sessionId }: SignedIn, listener: () => void): () => void {
  const stops = (sessionId ? [id, sessionId] : [id]).map((subject) => hints.subscribe(ENDED, subject, listener));
  return () => stops.forEach((stop) => stop());
}

/** The ids of those of these sessions that have ended. */
export async function endedAmong(db: Queries, sessions: SignedIn[]): Promise<Set<string>> {
  const rows = await execute<{ sessionId: string }>(
    db,
    sql`select "sessionId"
      from json_to_recordset(${asJson(sessions)}) as session(id uuid, "sessionVersion" integer, "sessionId" uuid)
      join accounts using (id)
      where session_version <> "sessionVersion" or exists (select from ended_sessions where id = "sessionId")
        or (guest and not ${KEEPS_GUESTS})`,
  );
  return new Set(rows.map(({ sessionId }) => sessionId));
}

/** Deletes the records of ended sessions whose cookies have expired. A day is added for clocks that differ. */
export async function forgetEndedSessions(db: Queries): Promise<void> {
  const expired = sql`now() - make_interval(secs => ${SESSION_SECONDS}, days => 1)`;
  await db.delete(endedSessions).where(lt(endedSessions.endedAt, expired));
}
