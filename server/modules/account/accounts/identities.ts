// The accounts on other sites that a player signs in with. They are matched by the provider's own id, never by email.
import { and, eq, or, sql } from 'drizzle-orm';
import { type Database, only, type Queries, type Transaction } from '@/server/platform/db';
import type { Provider, ProviderId } from '@/server/platform/providers';
import { Refusal } from '@/server/platform/refusal';
import { lockAccounts } from './lookup';
import type { Identity } from './proofs';
import { type SignedIn, viewerColumns } from './sessions';
import { accounts, identities } from './tables';

export interface Identified {
  viewer: SignedIn;
  banned: boolean;
}

/** The accounts that these identities are linked to. */
export function ownersOf(db: Queries, proofs: readonly Identity[]): Promise<Identified[]> {
  const matches = proofs.map(({ issuer, subject }) =>
    and(eq(identities.issuer, issuer), eq(identities.subject, subject)),
  );
  return db
    .select({ viewer: viewerColumns, banned: sql<boolean>`${accounts.status} = 'banned'` })
    .from(identities)
    .innerJoin(accounts, eq(accounts.id, identities.accountId))
    .where(or(sql`false`, ...matches));
}

/** The proof from this provider, or a refusal. */
export function proofFrom(providers: Provider[], id: string, proofs: readonly Identity[] = []): Identity {
  const provider = providers.find((each) => each.id === id);
  const proof = proofs.find(({ issuer }) => issuer === provider?.issuer);
  if (proof) return proof;
  const message = `Sign in with ${provider?.name ?? 'that provider'} again. It counts for ten minutes.`;
  throw new Refusal('FORBIDDEN', 'fresh-sign-in-needed', message);
}

export async function addIdentity(tx: Transaction, accountId: string, identity: Identity): Promise<void> {
  await tx
    .insert(identities)
    .values({ ...identity, accountId })
    .onConflictDoNothing();
  const [owner] = await ownersOf(tx, [identity]);
  if (!owner)
    throw new Refusal('CONFLICT', 'provider-linked', 'You have linked another account from there. Unlink it first.');
  if (owner.viewer.id !== accountId)
    throw new Refusal('CONFLICT', 'identity-taken', 'That account already signs another player in here.');
}

/** Refuses if the account's sessions have ended meanwhile, or a thief could link just after the owner's recovery. */
export function linkIdentity(db: Database, { id, sessionVersion }: SignedIn, identity: Identity): Promise<void> {
  return db.transaction(async (tx) => {
    await lockAccounts(tx, [id]);
    if ((await tx.$count(accounts, and(eq(accounts.id, id), eq(accounts.sessionVersion, sessionVersion)))) === 0)
      throw new Refusal('UNAUTHORIZED', 'signed-out', 'Sign in first.');
    await addIdentity(tx, id, identity);
  });
}

export async function exportIdentities(
  db: Queries,
  accountId: string,
): Promise<{ issuer: string; linkedAt: string }[]> {
  const rows = await db.select().from(identities).where(eq(identities.accountId, accountId)).orderBy(identities.issuer);
  return rows.map(({ issuer, linkedAt }) => ({ issuer, linkedAt: linkedAt.toISOString() }));
}

export interface WaysIn {
  password: boolean;
  /** Every provider that the site has on. `fresh` says that this browser has just signed in there as the linked account. */
  providers: { id: ProviderId; name: string; linked: boolean; fresh: boolean }[];
}

export async function waysIn(
  db: Queries,
  providers: Provider[],
  accountId: string,
  proofs: readonly Identity[] = [],
): Promise<WaysIn> {
  const { passwordHash } = only(await db.select().from(accounts).where(eq(accounts.id, accountId)));
  const own = await db.select().from(identities).where(eq(identities.accountId, accountId));
  return {
    password: passwordHash !== null,
    providers: providers.map(({ id, name, issuer }) => {
      const link = own.find((each) => each.issuer === issuer);
      return { id, name, linked: link !== undefined, fresh: proofs.some(({ subject }) => subject === link?.subject) };
    }),
  };
}

/** A provider that the host has turned off is no way in. */
export function unlinkIdentity(db: Database, providers: Provider[], accountId: string, id: ProviderId): Promise<void> {
  return db.transaction(async (tx) => {
    await lockAccounts(tx, [accountId]);
    const ways = await waysIn(tx, providers, accountId);
    if (!ways.password && !ways.providers.some((each) => each.linked && each.id !== id))
      throw new Refusal('CONFLICT', 'last-way-in', 'That is your only way to sign in. Set a password first.');
    const issuer = providers.find((each) => each.id === id)?.issuer ?? '';
    await tx.delete(identities).where(and(eq(identities.accountId, accountId), eq(identities.issuer, issuer)));
  });
}

/** On deletion, and when an account is taken back by a new password: whoever held it may have linked their own. */
export async function unlinkIdentities(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(identities).where(eq(identities.accountId, accountId));
}
