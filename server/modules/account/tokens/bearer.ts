// A token stands for a session whose id is the token's, so it ends and closes its sockets as any session does.
import { createHash, randomBytes } from 'node:crypto';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { accounts, resolveCookie, type Session, sessionColumns, type SignedIn } from '../accounts';
import { tokens } from './tables';

/** The prefix tells our tokens from those that a proxy may add, and lets a scanner of secrets find one. */
const PREFIX = 'sorcery_';
const BEARER = new RegExp(`^Bearer +(${PREFIX}.*)$`, 'i');

export const newToken = (): string => PREFIX + randomBytes(24).toString('hex');

/** A token holds 192 random bits, so a fast hash is enough to store it. */
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Joins a token to its account, unless all of that account's sessions have ended since it was made. */
export const isCurrent = and(eq(accounts.id, tokens.accountId), eq(accounts.sessionVersion, tokens.sessionVersion));

const useIsStale = sql<boolean>`(${tokens.usedAt} > now() - interval '1 minute') is not true`;

/** Notes that the tokens among these sessions are in use. */
export async function noteTokenUse(db: Queries, sessions: Session[]): Promise<void> {
  const ids = sessions.filter(({ token }) => token).map(({ sessionId }) => sessionId);
  if (ids.length === 0) return;
  await db
    .update(tokens)
    .set({ usedAt: sql`now()` })
    .where(and(inArray(tokens.id, ids), useIsStale));
}

async function resolveToken(db: Queries, token: string): Promise<Session> {
  const [found] = await db
    .select({ account: sessionColumns, id: tokens.id, scopes: tokens.scopes, stale: useIsStale })
    .from(tokens)
    .innerJoin(accounts, isCurrent)
    .where(and(eq(tokens.hash, hashToken(token)), eq(accounts.status, 'active')));
  if (!found) throw new Refusal('UNAUTHORIZED', 'bad-token', 'That token is wrong, or has been revoked.');
  const { account, id, scopes, stale } = found;
  const session = { ...account, sessionId: id, token: { scopes, ofPerson: !account.bot } };
  if (stale) await noteTokenUse(db, [session]);
  return session;
}

/**
 * The one way from a request to an account: for pages, HTTP calls and sockets alike. A token comes before a cookie, and
 * a bad one is refused, so that a program never goes on as a stranger without knowing it.
 */
export function resolveSession(
  db: Queries,
  secret: string,
  { cookie, authorization }: { cookie?: string; authorization?: string },
): Promise<Session | null> {
  const token = BEARER.exec(authorization ?? '')?.[1];
  return token ? resolveToken(db, token) : resolveCookie(db, secret, cookie);
}

/**
 * Whether the caller makes its account count as being here. Only a bot's token can: a person who seemed to be here could
 * be given a rated game that their token may not play.
 */
export const countsAsHere = ({ token }: SignedIn): boolean =>
  !token || (!token.ofPerson && token.scopes.includes('play'));

/** Call this before anything that plays, or leads to, a rated game. */
export function refuseProgramOfPerson({ token }: SignedIn): void {
  if (token?.ofPerson)
    throw new Refusal('FORBIDDEN', 'token-in-rated-game', 'A person’s token plays only unrated games.');
}
