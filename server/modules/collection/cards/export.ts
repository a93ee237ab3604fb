import { eq } from 'drizzle-orm';
import type { Queries } from '@/server/platform/db';
import { collectionOf, findCopies } from './holdings';
import { copies, ledger } from './tables';

export async function exportCollection(db: Queries, accountId: string): Promise<unknown> {
  const { kind, source, gold, dust, boundDust, packs, boundPacks, createdAt } = ledger;
  return {
    ...(await collectionOf(db, accountId)),
    copies: await findCopies(db, eq(copies.ownerId, accountId), Number.MAX_SAFE_INTEGER),
    ledger: await db
      .select({ kind, source, gold, dust, boundDust, packs, boundPacks, createdAt })
      .from(ledger)
      .where(eq(ledger.accountId, accountId))
      .orderBy(createdAt),
  };
}
