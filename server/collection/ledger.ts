import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { lockAccounts } from '../accounts';
import { type Database, only, type Queries, type Transaction } from '../db';
import { Refusal } from '../refusal';
import { copies, ledger, ledgerCopies, purses } from './tables';

export type Purse = typeof purses.$inferSelect;

export interface Change extends Partial<Pick<Purse, 'gold' | 'dust' | 'boundDust' | 'packs' | 'boundPacks'>> {
  /** The ids of copies that come to the account, and of those that leave it. */
  gained?: string[];
  lost?: string[];
}

type Heading = Pick<typeof ledger.$inferInsert, 'accountId' | 'kind' | 'requestId' | 'request' | 'answer'>;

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
  // In a trade the other side's entry may have taken them already.
  if (lost.length > 0) {
    await tx
      .update(copies)
      .set({ ownerId: null })
      .where(and(inArray(copies.id, lost), eq(copies.ownerId, accountId)));
  }
}

/** The one way that gold, dust, packs and copies move: with their ledger entry. The account must be locked. */
export async function post(tx: Transaction, heading: Heading, change: Change): Promise<void> {
  const { gained = [], lost = [], gold = 0, dust = 0, boundDust = 0, packs = 0, boundPacks = 0 } = change;
  const { id: entryId } = only(
    await tx
      .insert(ledger)
      .values({ ...heading, gold, dust, boundDust, packs, boundPacks })
      .returning({ id: ledger.id }),
  );
  await tx
    .update(purses)
    .set({
      gold: sql`${purses.gold} + ${gold}`,
      dust: sql`${purses.dust} + ${dust}`,
      boundDust: sql`${purses.boundDust} + ${boundDust}`,
      packs: sql`${purses.packs} + ${packs}`,
      boundPacks: sql`${purses.boundPacks} + ${boundPacks}`,
    })
    .where(eq(purses.accountId, heading.accountId));

  const moves = [
    ...gained.map((copyId) => ({ entryId, copyId, change: 1 })),
    ...lost.map((copyId) => ({ entryId, copyId, change: -1 })),
  ];
  if (moves.length > 0) await tx.insert(ledgerCopies).values(moves);
  await moveCopies(tx, heading.accountId, gained, lost);
}

/** Carries out a player's request at most once. A repeat gets the first answer, which must be plain JSON. */
export function once<Answer>(
  db: Database,
  accountId: string,
  kind: Heading['kind'],
  { requestId, ...asked }: { requestId: string },
  decide: (tx: Transaction, purse: Purse) => Promise<{ change: Change; answer: Answer }>,
): Promise<Answer> {
  const request: unknown = JSON.parse(JSON.stringify(asked));
  return db.transaction(async (tx) => {
    await lockAccounts(tx, [accountId]);
    const [earlier] = await tx
      .select()
      .from(ledger)
      .where(and(eq(ledger.accountId, accountId), eq(ledger.requestId, requestId)));
    if (earlier) {
      // The same kind of request was answered by the same `decide`.
      if (earlier.kind === kind && isDeepStrictEqual(earlier.request, request)) return earlier.answer as Answer;
      throw new Refusal('CONFLICT', 'That request id has been used for something else.');
    }
    const { change, answer } = await decide(tx, await purseOf(tx, accountId));
    await post(tx, { accountId, kind, requestId, request, answer }, change);
    return answer;
  });
}
