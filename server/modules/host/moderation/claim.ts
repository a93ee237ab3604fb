import { createHash } from 'node:crypto';
import { and, eq, lt, not, sql } from 'drizzle-orm';
import { lockActiveAccounts, logAct, setRole } from '@/server/modules/account';
import type { Database, Queries } from '@/server/platform/db';
import { randomId } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import { hostClaims } from './tables';

const hashOf = (code: string): string => createHash('sha256').update(code).digest('hex');
const isStale = lt(hostClaims.madeAt, sql`now() - interval '1 day'`);

/** The path of a link that makes a host of whoever opens it within a day. */
export async function newClaimPath(db: Queries): Promise<string> {
  const code = randomId() + randomId();
  await db.delete(hostClaims).where(isStale);
  await db.insert(hostClaims).values({ hash: hashOf(code) });
  return `/host/claim?code=${code}`;
}

export async function isClaimCode(db: Queries, code: string): Promise<boolean> {
  return (await db.$count(hostClaims, and(eq(hostClaims.hash, hashOf(code)), not(isStale)))) > 0;
}

/** Makes the account a host. Using one link voids all, since each server that started may have printed its own. */
export function claimSite(db: Database, accountId: string, code: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    const links = await tx.delete(hostClaims).returning({ hash: hostClaims.hash, stale: sql<boolean>`${isStale}` });
    if (!links.some(({ hash, stale }) => hash === hashOf(code) && !stale)) {
      throw new Refusal(
        'FORBIDDEN',
        'claim-link-expired',
        'This link has been used, or is over a day old. `sorcery host-link` makes another.',
      );
    }
    await setRole(tx, accountId, 'host');
    await logAct(tx, accountId, 'claim');
  });
}
