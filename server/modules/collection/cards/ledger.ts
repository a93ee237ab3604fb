import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { lockAccounts, refreshPages } from '@/server/modules/account';
import { asJson, type Database, execute, only, type Queries, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { copies, ledger, ledgerCopies, purses } from './tables';

export type Purse = typeof purses.$inferSelect;

export interface LedgerChange extends Partial<Pick<Purse, 'gold' | 'dust' | 'boundDust' | 'packs' | 'boundPacks'>> {
  /** The ids of copies that come to the account, and of those that leave it. */
  gained?: string[];
  lost?: string[];
}

type LedgerHeading = Pick<
  typeof ledger.$inferInsert,
  'accountId' | 'kind' | 'source' | 'requestId' | 'request' | 'answer'
>;

export async function purseOf(db: Queries, accountId: string): Promise<Purse> {
  return only(await db.select().from(purses).where(eq(purses.accountId, accountId)));
}

async function moveCopies(tx: Transaction, accountId: string, gained: string[], lost: string[]): Promise<void> {
  if (gained.length > 0) {
    await tx
      .update(copies)
      .set({ ownerId: accountId, arrivals: sql`${copies.arrivals} + 1` })
      .where(inArray(copies.id, gained));
  }
  // Clear the owner only if it is still this account: in a trade, the other side's entry may have moved the copies.
  if (lost.length > 0) {
    await tx
      .update(copies)
      .set({ ownerId: null })
      .where(and(inArray(copies.id, lost), eq(copies.ownerId, accountId)));
  }
}

/** The one way that gold, dust, packs and copies move: with their ledger entry. The account must be locked. */
export async function post(tx: Transaction, heading: LedgerHeading, change: LedgerChange): Promise<void> {
  const { gained = [], lost = [], gold = 0, dust = 0, boundDust = 0, packs = 0, boundPacks = 0 } = change;
  const { accountId, kind, source = null, requestId, request, answer } = heading;
  const { id: entryId } = only(
    await execute<{ id: string }>(
      tx,
      sql`with entry as (
        insert into ledger (account_id, kind, source, request_id, request, answer, gold, dust, bound_dust, packs, bound_packs)
        values (${accountId}, ${kind}, ${source}, ${requestId}, ${asJson(request)}, ${asJson(answer)},
          ${gold}, ${dust}, ${boundDust}, ${packs}, ${boundPacks})
        returning *
      )
      update purses set gold = purses.gold + entry.gold,
        dust = purses.dust + entry.dust, bound_dust = purses.bound_dust + entry.bound_dust,
        packs = purses.packs + entry.packs, bound_packs = purses.bound_packs + entry.bound_packs
      from entry where purses.account_id = entry.account_id returning entry.id`,
    ),
  );

  const moves = [
    ...gained.map((copyId) => ({ entryId, copyId, change: 1 })),
    ...lost.map((copyId) => ({ entryId, copyId, change: -1 })),
  ];
  if (moves.length > 0) await tx.insert(ledgerCopies).values(moves);
  await moveCopies(tx, accountId, gained, lost);
  refreshPages(tx, 'collection.get', accountId);
  if (moves.length > 0) refreshPages(tx, 'deck.list', accountId);
}

/** Carries out a player's request at most once. A repeat gets the first answer, which must be plain JSON. */
export function once<Answer>(
  db: Database,
  accountId: string,
  kind: LedgerHeading['kind'],
  { requestId, ...asked }: { requestId: string },
  decide: (tx: Transaction, purse: Purse) => Promise<{ change: LedgerChange; answer: Answer }>,
): Promise<Answer> {
  const request: unknown = JSON.parse(JSON.stringify(asked));
  return db.transaction(async (tx) => {
    await lockAccounts(tx, [accountId]);
    const [earlier] = await tx
      .select()
      .from(ledger)
      .where(and(eq(ledger.accountId, accountId), eq(ledger.requestId, requestId)));
    if (earlier) {
      // The cast is safe, because the same `decide` answered the earlier request of this kind.
      if (earlier.kind === kind && isDeepStrictEqual(earlier.request, request)) return earlier.answer as Answer;
      throw new Refusal('CONFLICT', 'request-id-reused', 'That request id has been used for something else.');
    }
    const { change, answer } = await decide(tx, await purseOf(tx, accountId));
    await post(tx, { accountId, kind, requestId, request, answer }, change);
    return answer;
  });
}
