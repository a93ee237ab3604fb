import { eq, sql } from 'drizzle-orm';
import type { Database, Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { isBot, refuseIfGuest } from './kinds';
import { refreshPages } from './changes';
import { chosenName, claimName } from './claim-name';
import { nameKey } from './names';
import { endSessions } from './sessions';
import { accounts } from './tables';

/** The id of the account with this name, even if it is banned. */
export async function accountNamed(db: Queries, name: string): Promise<string> {
  const [account] = await db
    .select({ id: accounts.id })
    .from(accounts)
    .where(eq(accounts.nameKey, nameKey(name)));
  if (!account) throw new Refusal('NOT_FOUND', 'no-such-player', `There is no player called ${name}.`, { name });
  return account.id;
}

export function setBanned(db: Queries, accountId: string, banned: boolean): Promise<void> {
  return endSessions(db, accountId, { status: banned ? 'banned' : 'active' });
}

export async function renameAccount(db: Database, accountId: string, wanted: string): Promise<void> {
  const name = chosenName(wanted);
  await db.transaction(async (tx) => {
    await refuseIfGuest(tx, accountId, 'be renamed');
    const formerNameKeys = sql`array_append(${accounts.formerNameKeys}, ${accounts.nameKey})`;
    await tx
      .update(accounts)
      .set({ ...(await claimName(tx, { name, bot: await isBot(tx, accountId) }, accountId)), formerNameKeys })
      .where(eq(accounts.id, accountId));
    refreshPages(tx, 'account.me', accountId);
  });
}
