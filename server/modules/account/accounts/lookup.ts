import { and, arrayContains, eq, inArray, or, type SQL } from 'drizzle-orm';
import { only, type Queries, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { nameKey } from './names';
import { accounts } from './tables';

type AccountStatus = (typeof accounts.$inferSelect)['status'];

export interface Account {
  id: string;
  name: string;
  bot: boolean;
  guest: boolean;
  privateHistory: boolean;
  createdAt: Date;
}

const playerColumns = {
  id: accounts.id,
  name: accounts.name,
  bot: accounts.bot,
  guest: accounts.guest,
  privateHistory: accounts.privateHistory,
  createdAt: accounts.createdAt,
};

/** Matches the account that has this name, and any that had it until the staff renamed them. */
export function isOrWasNamed(name: string): SQL | undefined {
  return or(eq(accounts.nameKey, nameKey(name)), arrayContains(accounts.formerNameKeys, [nameKey(name)]));
}

/**
 * The account with this id, whatever its status. Use it for the current name: a socket keeps the one it opened with.
 */
export async function playerWithId(db: Queries, id: string): Promise<Account> {
  return only(await db.select(playerColumns).from(accounts).where(eq(accounts.id, id)));
}

/** The player of that name, in any case. Refuses if there is none, or they are banned. */
export async function playerNamed(db: Queries, name: string): Promise<Account> {
  const [player] = await db
    .select(playerColumns)
    .from(accounts)
    .where(and(eq(accounts.nameKey, nameKey(name)), eq(accounts.status, 'active')));
  if (!player) throw new Refusal('NOT_FOUND', 'no-such-player', `There is no player called ${name}.`, { name });
  return player;
}

/**
 * The first step of every transaction that changes what accounts own or play. Taking the locks in id order rules out
 * deadlocks, and this strength of lock does not block inserts that refer to the accounts.
 */
export async function lockAccounts(tx: Transaction, ids: (string | null)[]): Promise<{ status: AccountStatus }[]> {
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

/** Locks the accounts, and refuses any that was banned or deleted since the request was authenticated. */
export async function lockActiveAccounts(tx: Transaction, ids: (string | null)[]): Promise<void> {
  const locked = await lockAccounts(tx, ids);
  if (!locked.every(({ status }) => status === 'active'))
    throw new Refusal('NOT_FOUND', 'player-gone', 'That player is no longer here.');
}
