import { eq } from 'drizzle-orm';
import { type Queries, violates } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import type { Runtime } from '../../runtime';
import { endSessions } from './credentials';
import { nameKey, newName } from './names';
import { accounts } from './tables';

/** The id of the account with this name, even if it is banned. */
export async function accountNamed(db: Queries, name: string): Promise<string> {
  const [account] = await db
    .select({ id: accounts.id })
    .from(accounts)
    .where(eq(accounts.nameKey, nameKey(name)));
  if (!account) throw new Refusal('NOT_FOUND', `There is no player called ${name}.`);
  return account.id;
}

export function setBanned(runtime: Runtime, accountId: string, banned: boolean): Promise<void> {
  return endSessions(runtime, accountId, { status: banned ? 'banned' : 'active' });
}

/** Ends the sessions too, because open sockets know their player by name. */
export async function renameAccount(runtime: Runtime, accountId: string, wanted: string): Promise<void> {
  const { data: name, error } = newName.safeParse(wanted);
  if (error) throw new Refusal('BAD_REQUEST', error.issues[0]?.message ?? 'That is not a name.');
  await endSessions(runtime, accountId, { name, nameKey: nameKey(name) }).catch((cause: unknown) => {
    throw violates(cause, 'accounts_name_key') ? new Refusal('CONFLICT', 'That name is taken.') : cause;
  });
}
