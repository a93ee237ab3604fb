import { desc, eq } from 'drizzle-orm';
import { CURRENT_RULESET } from '@/engine';
import { type Database, only, type Queries, type Transaction } from '@/server/platform/db';
import type { Limits } from '@/server/platform/limits';
import { Refusal } from '@/server/platform/refusal';
import { claimName } from './claim-name';
import { isOrWasNamed } from './lookup';
import { DELETED, nameKey, playerName } from './names';
import { anyPassword, hashPassword, hashRecoveryCode, isPassword } from './secrets';
import { endSessions, type SignedIn, viewerColumns } from './sessions';
import { accounts } from './tables';

export interface Needs {
  db: Database;
  limits: Limits;
}

/** Returns the new account's id. */
export async function createAccount(
  tx: Transaction,
  { name, bot = false }: { name: string; bot?: boolean },
  passwordHash: string,
  recoveryCode: string,
): Promise<string> {
  const account = {
    ...(await claimName(tx, { name, bot })),
    bot,
    passwordHash,
    recoveryHash: hashRecoveryCode(recoveryCode),
    rulesSeen: CURRENT_RULESET.version,
  };
  return only(await tx.insert(accounts).values(account).returning({ id: accounts.id })).id;
}

/** Guesses count by name and address together, so that a stranger cannot lock a player out. */
export async function limitGuesses<T>(
  limits: Limits,
  address: string,
  name: string,
  attempt: () => Promise<T>,
): Promise<T> {
  const key = `${address} ${nameKey(name).slice(0, 100)}`;
  await limits.spend('signIn', address);
  await limits.spend('guess', key);
  const outcome = await attempt();
  // Only this attempt is given back. A name can be two accounts', and one must not clear the count for the other.
  await limits.refund('guess', key);
  return outcome;
}

/** The account that this name and password belong to, whether or not it is banned. */
async function identify(
  { db, limits }: Needs,
  address: string,
  name: string,
  password: string,
): Promise<{ viewer: SignedIn; banned: boolean }> {
  const wrong = new Refusal('UNAUTHORIZED', 'wrong-credentials', 'Wrong name or password.');
  if (!playerName.safeParse(name).success || !anyPassword.safeParse(password).success) throw wrong;
  return limitGuesses(limits, address, name, async () => {
    const candidates = await db
      .select({ viewer: viewerColumns, passwordHash: accounts.passwordHash, status: accounts.status })
      .from(accounts)
      .where(isOrWasNamed(name))
      .orderBy(desc(eq(accounts.nameKey, nameKey(name))));
    for (const { viewer, passwordHash, status } of candidates) {
      if (await isPassword(passwordHash, password)) return { viewer, banned: status === 'banned' };
    }
    throw wrong;
  });
}

export async function signIn(needs: Needs, address: string, name: string, password: string): Promise<SignedIn> {
  const { viewer, banned } = await identify(needs, address, name, password);
  if (banned) throw new Refusal('FORBIDDEN', 'banned', 'This account has been banned.');
  return viewer;
}

/** Checks a banned player's name and password. They have no session, but may still export or delete their data. */
export async function identifyBanned(needs: Needs, address: string, name: string, password: string): Promise<SignedIn> {
  const { viewer, banned } = await identify(needs, address, name, password);
  if (!banned) throw new Refusal('FORBIDDEN', 'not-banned', 'This account is not banned. Sign in, and go to Settings.');
  return viewer;
}

/** Asks a signed-in player for their password again, before something that can't be undone. */
export function confirmPassword(
  { db, limits }: Needs,
  address: string,
  viewer: SignedIn,
  password: string,
): Promise<void> {
  return limitGuesses(limits, address, viewer.name, async () => {
    const { passwordHash } = only(await db.select().from(accounts).where(eq(accounts.id, viewer.id)));
    if (!(await isPassword(passwordHash, password)))
      throw new Refusal('FORBIDDEN', 'wrong-password', 'That is not your password.');
  });
}

/** Setting a password also voids the recovery code, since whoever had the old password could have made that code. */
export async function setPassword(
  db: Queries,
  accountId: string,
  password: string,
  recoveryCode?: string,
): Promise<void> {
  const recoveryHash = recoveryCode ? hashRecoveryCode(recoveryCode) : null;
  await endSessions(db, accountId, { passwordHash: await hashPassword(password), recoveryHash });
}

/** The row stays, because opponents' games and the ledger refer to it, but nothing in it tells whose it was. */
export async function anonymiseAccount(tx: Transaction, accountId: string): Promise<void> {
  await endSessions(tx, accountId, {
    name: DELETED,
    nameKey: null,
    nameShape: null,
    formerNameKeys: [],
    passwordHash: null,
    recoveryHash: null,
    role: 'player',
    privateHistory: true,
    portrait: null,
    cardBack: null,
    status: 'deleted',
  });
}
