import { and, eq, type SQL, sql, type SQLWrapper } from 'drizzle-orm';
import { type Database, execute, only, type Queries, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { accounts, lockActiveAccounts, playerNamed, refreshPages } from '../accounts';
import { blocks } from './tables';

const MOST_BLOCKS = 500;

/** An SQL condition: has either of these accounts blocked the other? */
export function blockedEitherWay(a: string | SQLWrapper, b: string | SQLWrapper): SQL {
  return sql`exists (select from blocks where (blocker_id, blocked_id) in ((${a}, ${b}), (${b}, ${a})))`;
}

export async function isBlocked(db: Queries, a: string, b: string): Promise<boolean> {
  return only(await execute<{ blocked: boolean }>(db, sql`select ${blockedEitherWay(a, b)} as blocked`)).blocked;
}

/** Call this before one player sends or accepts anything of another's. It does not tell who blocked whom. */
export async function refuseIfBlocked(db: Queries, a: string, b: string): Promise<void> {
  if (await isBlocked(db, a, b))
    throw new Refusal('FORBIDDEN', 'blocked', 'You cannot challenge or trade with this player.');
}

export async function setBlocked(db: Database, blockerId: string, name: string, blocked: boolean): Promise<void> {
  const { id: blockedId } = await playerNamed(db, name);
  if (blockedId === blockerId) throw new Refusal('BAD_REQUEST', 'not-yourself', 'You cannot block yourself.');
  await db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [blockerId]);
    await tx.delete(blocks).where(and(eq(blocks.blockerId, blockerId), eq(blocks.blockedId, blockedId)));
    for (const stale of ['challenge', 'trade']) refreshPages(tx, stale, blockerId, blockedId);
    if (!blocked) return;
    if ((await blockedNames(tx, blockerId)).length >= MOST_BLOCKS) {
      throw new Refusal('FORBIDDEN', 'too-many-blocks', `You can block at most ${MOST_BLOCKS} players.`, {
        most: MOST_BLOCKS,
      });
    }
    await tx.insert(blocks).values({ blockerId, blockedId });
  });
}

export async function blockedNames(db: Queries, blockerId: string): Promise<string[]> {
  const rows = await db
    .select({ name: accounts.name })
    .from(blocks)
    .innerJoin(accounts, and(eq(accounts.id, blocks.blockedId), eq(accounts.status, 'active')))
    .where(eq(blocks.blockerId, blockerId))
    .orderBy(accounts.nameKey);
  return rows.map(({ name }) => name);
}

export async function eraseBlocks(tx: Transaction, blockerId: string): Promise<void> {
  await tx.delete(blocks).where(eq(blocks.blockerId, blockerId));
}
