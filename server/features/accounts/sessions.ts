import { parse } from 'cookie';
import { and, eq, sql } from 'drizzle-orm';
import { decode } from 'next-auth/jwt';
import { z } from 'zod';
import type { Queries } from '../../platform/db';
import type { Topic } from '../../platform/hints';
import { accounts } from './tables';

/** Whoever is signed in. */
export interface Viewer {
  id: string;
  name: string;
  sessionVersion: number;
}

/** The account's sessions have ended. */
export const SESSIONS_ENDED: Topic<null> = { name: 'session' };

const COOKIES = ['__Secure-next-auth.session-token', 'next-auth.session-token'];
const claims = z.object({ sub: z.uuid(), sessionVersion: z.int() });

export const viewerColumns = { id: accounts.id, name: accounts.name, sessionVersion: accounts.sessionVersion };

/** The one way from a request to an account: for pages, HTTP calls and sockets alike. */
export async function resolveSession(db: Queries, secret: string, cookieHeader = ''): Promise<Viewer | null> {
  const cookies = parse(cookieHeader);
  const token = COOKIES.map((name) => cookies[name]).find(Boolean);
  const { data } = claims.safeParse(await decode({ token, secret }).catch(() => null));
  if (!data) return null;
  const [viewer] = await db
    .select(viewerColumns)
    .from(accounts)
    .where(
      and(eq(accounts.id, data.sub), eq(accounts.sessionVersion, data.sessionVersion), eq(accounts.status, 'active')),
    );
  return viewer ?? null;
}

/** The session version in force for each of these accounts. */
export async function sessionVersions(db: Queries, ids: string[]): Promise<Map<string, number>> {
  const rows = await db
    .select(viewerColumns)
    .from(accounts)
    .where(sql`${accounts.id} = any(${sql.param(ids)}::uuid[])`);
  return new Map(rows.map(({ id, sessionVersion }) => [id, sessionVersion]));
}
