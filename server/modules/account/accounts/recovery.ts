import { and, eq, inArray } from 'drizzle-orm';
import type { Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { limitGuesses, type Needs } from './credentials';
import { unlinkIdentities } from './identities';
import { isOrWasNamed } from './lookup';
import { nameKey } from './names';
import { hashPassword, hashRecoveryCode, newRecoveryCode } from './secrets';
import { endSessions, type SignedIn } from './sessions';
import { accounts } from './tables';

/**
 * Replaces the recovery code. Refuses if the account's sessions have been ended since the caller gave the password, or
 * whoever knew the old password could get a code just after it was changed.
 */
export async function replaceRecoveryCode(
  db: Queries,
  { id, sessionVersion }: SignedIn,
): Promise<{ recoveryCode: string }> {
  const recoveryCode = newRecoveryCode();
  const changed = await db
    .update(accounts)
    .set({ recoveryHash: hashRecoveryCode(recoveryCode) })
    .where(and(eq(accounts.id, id), eq(accounts.sessionVersion, sessionVersion)))
    .returning({ id: accounts.id });
  if (changed.length === 0) throw new Refusal('UNAUTHORIZED', 'signed-out', 'Sign in first.');
  return { recoveryCode };
}

/** Whether the account of this name has this code. */
export async function hasRecoveryCode(db: Queries, name: string, code: string): Promise<boolean> {
  const match = and(eq(accounts.nameKey, nameKey(name)), eq(accounts.recoveryHash, hashRecoveryCode(code)));
  return (await db.$count(accounts, match)) > 0;
}

/**
 * Trades a recovery code for a new password and a new code. Repeating the request works while the new code is valid.
 */
export function recoverAccount(
  { db, limits }: Needs,
  address: string,
  request: { name: string; recoveryCode: string; password: string; requestId?: string },
): Promise<{ recoveryCode: string }> {
  return limitGuesses(limits, address, request.name, async () => {
    const spent = hashRecoveryCode(request.recoveryCode);
    const recoveryCode = newRecoveryCode(request.requestId, spent);
    const change = { passwordHash: await hashPassword(request.password), recoveryHash: hashRecoveryCode(recoveryCode) };
    await db.transaction(async (tx) => {
      const [account] = await tx
        .select({ id: accounts.id })
        .from(accounts)
        .where(and(isOrWasNamed(request.name), inArray(accounts.recoveryHash, [spent, change.recoveryHash])))
        .for('no key update');
      if (!account) throw new Refusal('UNAUTHORIZED', 'wrong-recovery-code', 'Wrong name or recovery code.');
      await endSessions(tx, account.id, change);
      await unlinkIdentities(tx, account.id);
    });
    return { recoveryCode };
  });
}
