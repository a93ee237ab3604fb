import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { CURRENT_RULESET } from '@/engine';
import { type Database, only, type Queries, type Transaction } from '@/server/platform/db';
import type { Limits } from '@/server/platform/limits';
import { Refusal } from '@/server/platform/refusal';
import { claimName } from './claim-name';
import { type Identified, ownersOf, unlinkIdentities } from './identities';
import { isGuest } from './kinds';
import { isOrWasNamed, lockActiveAccounts } from './lookup';
import { DELETED, nameKey, playerName } from './names';
import type { Identity } from './proofs';
import { anyPassword, hashPassword, hashRecoveryCode, isPassword } from './secrets';
import { endSessions, type SignedIn, viewerColumns } from './sessions';
import { accounts } from './tables';

export interface Needs {
  db: Database;
  limits: Limits;
}

/** Who is calling, as far as the checks here need to know. */
interface Caller {
  services: Needs;
  address: string;
  proofs?: readonly Identity[];
}

/** Makes a member's account, out of the guest's if there is one. The guest's sessions end. */
export async function createAccount(
  tx: Transaction,
  { name, bot = false }: { name: string; bot?: boolean },
  secrets: { passwordHash?: string; recoveryHash?: string },
  guestId?: string,
): Promise<SignedIn> {
  const account = { ...(await claimName(tx, { name, bot })), ...secrets, bot, rulesSeen: CURRENT_RULESET.version };
  if (!guestId) return only(await tx.insert(accounts).values(account).returning(viewerColumns));
  await lockActiveAccounts(tx, [guestId]);
  if (!(await isGuest(tx, guestId))) throw new Refusal('CONFLICT', 'signed-up', 'You have signed up already. Sign in.');
  await endSessions(tx, guestId, { ...account, guest: false, guestSeenAt: null });
  return only(await tx.select(viewerColumns).from(accounts).where(eq(accounts.id, guestId)));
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
async function identify({ db, limits }: Needs, address: string, name: string, password: string): Promise<Identified> {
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

/**
 * A banned player has no session, but may still export or delete their data. They give their name and password, or
 * have just signed in with a provider.
 */
export async function identifyBanned(
  { services, address, proofs = [] }: Caller,
  { name = '', password }: { name?: string; password?: string },
): Promise<SignedIn> {
  const proved = password ? undefined : (await ownersOf(services.db, proofs)).find(({ banned }) => banned);
  const { viewer, banned } = proved ?? (await identify(services, address, name, password ?? ''));
  if (!banned) throw new Refusal('FORBIDDEN', 'not-banned', 'This account is not banned. Sign in, and go to Settings.');
  return viewer;
}

/**
 * Before something that can't be undone, a session is not enough. The player gives their password again. Only one who
 * has none can sign in at a provider instead, since some providers ask nothing of a browser that they know. A guest has
 * nothing but the session.
 */
export async function confirmIdentity(
  { services: { db, limits }, address, proofs = [], viewer }: Caller & { viewer: SignedIn },
  password = '',
): Promise<void> {
  if (viewer.guest) return;
  const { passwordHash } = only(await db.select().from(accounts).where(eq(accounts.id, viewer.id)));
  if (passwordHash === null) {
    if ((await ownersOf(db, proofs)).some((owner) => owner.viewer.id === viewer.id)) return;
    throw new Refusal('FORBIDDEN', 'fresh-sign-in-needed', 'Sign in again first, to show that it is you.');
  }
  return limitGuesses(limits, address, viewer.name, async () => {
    if (!(await isPassword(passwordHash, password)))
      throw new Refusal('FORBIDDEN', 'wrong-password', 'That is not your password.');
  });
}

/**
 * Setting a password also voids the recovery code, and replacing one unlinks the providers: whoever had the old password
 * could have made either.
 */
export async function setPassword(
  db: Queries,
  accountId: string,
  password: string,
  recoveryCode?: string,
): Promise<void> {
  const change = {
    passwordHash: await hashPassword(password),
    recoveryHash: recoveryCode ? hashRecoveryCode(recoveryCode) : null,
  };
  await db.transaction(async (tx) => {
    const isReplaced =
      (await tx.$count(accounts, and(eq(accounts.id, accountId), isNotNull(accounts.passwordHash)))) > 0;
    await endSessions(tx, accountId, change);
    if (isReplaced) await unlinkIdentities(tx, accountId);
  });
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
    guestSeenAt: null,
    status: 'deleted',
  });
}
