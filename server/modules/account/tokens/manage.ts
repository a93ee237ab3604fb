import { and, eq, ne } from 'drizzle-orm';
import type { Scope } from '@/server/api/operations';
import { type Database, only, type Queries, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { accounts, endSession, lockAccounts, refreshPages, type SignedIn } from '../accounts';
import { hashToken, isCurrent, newToken } from './bearer';
import { tokens } from './tables';

const MOST_TOKENS = 20;

export interface ListedToken {
  id: string;
  name: string;
  scopes: Scope[];
  createdAt: string;
  usedAt: string | null;
}

/** Those that still work, oldest first. */
export async function listTokens(db: Queries, accountId: string): Promise<ListedToken[]> {
  const { id, name, scopes, createdAt, usedAt } = tokens;
  const rows = await db
    .select({ id, name, scopes, createdAt, usedAt })
    .from(tokens)
    .innerJoin(accounts, isCurrent)
    .where(eq(tokens.accountId, accountId))
    .orderBy(createdAt);
  return rows.map((row) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    usedAt: row.usedAt?.toISOString() ?? null,
  }));
}

/** The token itself is given only here. */
export function createToken(
  db: Database,
  { id: accountId, sessionVersion }: SignedIn,
  { name, scopes }: Pick<ListedToken, 'name' | 'scopes'>,
): Promise<{ id: string; token: string }> {
  return db.transaction(async (tx) => {
    await lockAccounts(tx, [accountId]);
    const signedIn = and(eq(accounts.id, accountId), eq(accounts.sessionVersion, sessionVersion));
    if ((await tx.$count(accounts, signedIn)) === 0) throw new Refusal('UNAUTHORIZED', 'signed-out', 'Sign in first.');
    const own = eq(tokens.accountId, accountId);
    await tx.delete(tokens).where(and(own, ne(tokens.sessionVersion, sessionVersion)));
    if ((await tx.$count(tokens, own)) >= MOST_TOKENS) {
      const message = `You can have ${MOST_TOKENS} tokens. Revoke one first.`;
      throw new Refusal('FORBIDDEN', 'too-many-tokens', message, { most: MOST_TOKENS });
    }
    const token = newToken();
    const row = { accountId, name, scopes, sessionVersion, hash: hashToken(token) };
    refreshPages(tx, 'token', accountId);
    return { ...only(await tx.insert(tokens).values(row).returning({ id: tokens.id })), token };
  });
}

/** Closes the token's sockets too. Revoking a token that one does not have is a harmless repeat. */
export function revokeToken(db: Database, accountId: string, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    const [revoked] = await tx
      .delete(tokens)
      .where(and(eq(tokens.id, id), eq(tokens.accountId, accountId)))
      .returning({ sessionId: tokens.id });
    if (revoked) await endSession(tx, revoked);
    refreshPages(tx, 'token', accountId);
  });
}

export async function eraseTokens(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(tokens).where(eq(tokens.accountId, accountId));
}
