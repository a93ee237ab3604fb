import { and, eq, or, type SQL } from 'drizzle-orm';
import {
  award,
  isBlocked,
  lockActiveAccounts,
  notify,
  playerNamed,
  refreshPages,
  refuseIfGuest,
} from '@/server/modules/account';
import type { Database, Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { friendships } from './tables';

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    /** The reader's request was accepted. */
    befriended: object;
  }
}

/** The limit counts friends and sent requests. Received requests don't count, or strangers could fill the list. */
const MOST_FRIENDS = 200;

const asked = (fromId: string, toId: string): SQL | undefined =>
  and(eq(friendships.fromId, fromId), eq(friendships.toId, toId));

export const involving = (accountId: string): SQL | undefined =>
  or(eq(friendships.fromId, accountId), eq(friendships.toId, accountId));

/** Sends a request, or accepts the one that this player has sent. A repeat changes nothing. */
export async function addFriend(db: Database, accountId: string, name: string): Promise<void> {
  const { id: otherId } = await playerNamed(db, name);
  if (otherId === accountId) throw new Refusal('BAD_REQUEST', 'not-yourself', 'You cannot be your own friend.');
  await db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId, otherId]);
    await refuseIfGuest(tx, otherId, 'have friends');
    if (await isBlocked(tx, accountId, otherId))
      throw new Refusal('FORBIDDEN', 'blocked', 'You cannot add this player.');
    const [earlier] = await tx
      .select()
      .from(friendships)
      .where(or(asked(accountId, otherId), asked(otherId, accountId)));
    if (earlier?.accepted || earlier?.fromId === accountId) return;
    const own = and(involving(accountId), or(friendships.accepted, eq(friendships.fromId, accountId)));
    if ((await tx.$count(friendships, own)) >= MOST_FRIENDS) {
      throw new Refusal(
        'FORBIDDEN',
        'too-many-friends',
        `You can have ${MOST_FRIENDS} friends and requests. Remove one first.`,
        { most: MOST_FRIENDS },
      );
    }
    refreshPages(tx, 'friend', accountId, otherId);
    if (!earlier) return void (await tx.insert(friendships).values({ fromId: accountId, toId: otherId }));
    await tx.update(friendships).set({ accepted: true }).where(asked(otherId, accountId));
    await notify(tx, [otherId], { kind: 'befriended' }, accountId);
    await award(tx, [accountId, otherId], ['friend']);
  });
}

async function end(db: Queries, where: SQL | undefined): Promise<void> {
  for (const { fromId, toId } of await db.delete(friendships).where(where).returning())
    refreshPages(db, 'friend', fromId, toId);
}

/** Ends a friendship, or withdraws or declines a request. The other player is not told. */
export async function removeFriend(db: Queries, accountId: string, name: string): Promise<void> {
  const { id: otherId } = await playerNamed(db, name);
  await end(db, or(asked(accountId, otherId), asked(otherId, accountId)));
}

export function eraseFriends(db: Queries, accountId: string): Promise<void> {
  return end(db, involving(accountId));
}
