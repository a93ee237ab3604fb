import { and, eq, inArray } from 'drizzle-orm';
import type { Queries, Transaction } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { nameKey } from './names';
import { accounts } from './tables';

type Status = (typeof accounts.$inferSelect)['status'];

export interface Player {
  id: string;
  name: string;
  privateHistory: boolean;
  createdAt: Date;
}

/** The player of that name, in any case. Refuses if there is none, or they are banned. */
export async function playerNamed(db: Queries, name: string): Promise<Player> {
  const [player] = await db
    .select({
      id: accounts.id,
      name: accounts.name,
      privateHistory: accounts.privateHistory,
      createdAt: accounts.createdAt,
    })
    .from(accounts)
    .where(and(eq(accounts.nameKey, nameKey(name)), eq(accounts.status, 'active')));
  if (!player) throw new Refusal('NOT_FOUND', `There is no player called ${name}.`);
  return player;
}

/**
 * The first step of every transaction that changes what accounts own or play. Taking the locks in id order rules out
 * deadlocks, and this strength of lock does not block inserts that refer to the accounts.
 */
export async function lockAccounts(tx: Transaction, ids: (string | null)[]): Promise<{ status: Status }[]> {
  return tx
    .select({ status: accounts.status })
    .from(accounts)
    .where(
      inArray(
        accounts.id,
        ids.filter((id) => id !== null),
      ),
    )
    .orderBy(accounts.id)
    .for('no key update');
}

/** For whatever starts something: an account may have been deleted or banned since the request was let in. */
export async function lockActiveAccounts(tx: Transaction, ids: (string | null)[]): Promise<void> {
  const locked = await lockAccounts(tx, ids);
  if (!locked.every(({ status }) => status === 'active'))
    throw new Refusal('NOT_FOUND', 'That player is no longer here.');
}
