import { and, eq, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { type Database, only, type Queries, type Transaction } from '../../platform/db';
import { hint } from '../../platform/hints';
import type { Limits } from '../../platform/limits';
import { Refusal } from '../../platform/refusal';
import { DELETED, nameKey, playerName } from './names';
import { anyPassword, hashPassword, hashRecoveryCode, isPassword, newRecoveryCode } from './secrets';
import { SESSIONS_ENDED, type Viewer, viewerColumns } from './sessions';
import { accounts } from './tables';

interface Needs {
  db: Database;
  limits: Limits;
}

export async function createAccount(
  tx: Transaction,
  name: string,
  passwordHash: string,
): Promise<{ id: string; recoveryCode: string }> {
  const recoveryCode = newRecoveryCode();
  const [account] = await tx
    .insert(accounts)
    .values({ name, nameKey: nameKey(name), passwordHash, recoveryHash: hashRecoveryCode(recoveryCode) })
    .onConflictDoNothing()
    .returning({ id: accounts.id });
  if (!account) throw new Refusal('CONFLICT', 'That name is taken.');
  return { id: account.id, recoveryCode };
}

/** Guesses count by name and address together, so that a stranger cannot lock a player out. */
async function limitGuesses<T>(limits: Limits, address: string, name: string, attempt: () => Promise<T>): Promise<T> {
  const key = `${address} ${nameKey(name).slice(0, 100)}`;
  await limits.spend('signIn', address);
  await limits.spend('guess', key);
  const outcome = await attempt();
  await limits.forget('guess', key);
  return outcome;
}

export async function signIn({ db, limits }: Needs, address: string, name: string, password: string): Promise<Viewer> {
  const wrong = new Refusal('UNAUTHORIZED', 'Wrong name or password.');
  if (!playerName.safeParse(name).success || !anyPassword.safeParse(password).success) throw wrong;
  return limitGuesses(limits, address, name, async () => {
    const [account] = await db
      .select({ viewer: viewerColumns, passwordHash: accounts.passwordHash, status: accounts.status })
      .from(accounts)
      .where(eq(accounts.nameKey, nameKey(name)));
    if (!account || !(await isPassword(account.passwordHash, password))) throw wrong;
    if (account.status === 'banned') throw new Refusal('FORBIDDEN', 'This account has been banned.');
    return account.viewer;
  });
}

/** Asks a signed-in player for their password again, before something that can't be undone. */
export function confirmPassword(
  { db, limits }: Needs,
  address: string,
  viewer: Viewer,
  password: string,
): Promise<void> {
  return limitGuesses(limits, address, viewer.name, async () => {
    const { passwordHash } = only(await db.select().from(accounts).where(eq(accounts.id, viewer.id)));
    if (!(await isPassword(passwordHash, password))) throw new Refusal('FORBIDDEN', 'That is not your password.');
  });
}

const NEXT_SESSION = { sessionVersion: sql`${accounts.sessionVersion} + 1` };

/** Ends the account's sessions and closes its sockets on every server, together with any `change` to the account. */
export async function endSessions(
  db: Queries,
  accountId: string,
  change: PgUpdateSetSource<typeof accounts> = {},
): Promise<void> {
  await db
    .update(accounts)
    .set({ ...change, ...NEXT_SESSION })
    .where(eq(accounts.id, accountId));
  hint(db, SESSIONS_ENDED, accountId, null);
}

export async function setPassword(db: Queries, accountId: string, password: string): Promise<void> {
  await endSessions(db, accountId, { passwordHash: await hashPassword(password) });
}

export async function replaceRecoveryCode(db: Queries, accountId: string): Promise<{ recoveryCode: string }> {
  const recoveryCode = newRecoveryCode();
  await db
    .update(accounts)
    .set({ recoveryHash: hashRecoveryCode(recoveryCode) })
    .where(eq(accounts.id, accountId));
  return { recoveryCode };
}

/** Trades a recovery code for a new password and a new code. */
export function recoverAccount(
  { db, limits }: Needs,
  address: string,
  request: { name: string; recoveryCode: string; password: string },
): Promise<{ recoveryCode: string }> {
  return limitGuesses(limits, address, request.name, async () => {
    const recoveryCode = newRecoveryCode();
    const passwordHash = await hashPassword(request.password);
    const [account] = await db
      .update(accounts)
      .set({ passwordHash, recoveryHash: hashRecoveryCode(recoveryCode), ...NEXT_SESSION })
      .where(
        and(
          eq(accounts.nameKey, nameKey(request.name)),
          eq(accounts.recoveryHash, hashRecoveryCode(request.recoveryCode)),
        ),
      )
      .returning({ id: accounts.id });
    if (!account) throw new Refusal('UNAUTHORIZED', 'Wrong name or recovery code.');
    hint(db, SESSIONS_ENDED, account.id, null);
    return { recoveryCode };
  });
}

/** The row stays, because opponents' games and the ledger refer to it, but nothing in it tells whose it was. */
export async function anonymiseAccount(tx: Transaction, accountId: string): Promise<void> {
  await endSessions(tx, accountId, {
    name: DELETED,
    nameKey: null,
    passwordHash: null,
    recoveryHash: null,
    privateHistory: true,
    status: 'deleted',
  });
}
