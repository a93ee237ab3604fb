// A guest has an account with a given name and no password. Signing up turns it into a member's, so its games stay.
import { randomInt } from 'node:crypto';
import { inArray, lt, sql } from 'drizzle-orm';
import { CURRENT_RULESET } from '@/engine';
import { execute, only, type Queries, type Transaction } from '@/server/platform/db';
import { ADMITS_GUESTS } from '@/server/platform/site-settings';
import { nameKey, nameShape } from './names';
import { type SignedIn, viewerColumns } from './sessions';
import { accounts } from './tables';

/** Longer than the longest turn, so that no game is cut short. */
const UNUSED_DAYS = 30;
const SWEPT_AT_ONCE = 100;

const CREATURES =
  `Badger Crane Dormouse Egret Falcon Ferret Finch Hare Hedgehog Heron Ibis Kestrel Lark Linnet Lynx Magpie
  Marten Moth Newt Otter Owl Plover Puffin Raven Robin Seal Sparrow Stoat Swift Wren`.split(/\s+/);

export async function admitsGuests(db: Queries): Promise<boolean> {
  return only(await execute<{ admits: boolean }>(db, sql`select ${ADMITS_GUESTS} as admits`)).admits;
}

/** No name can be chosen with a bracket in it, so a guest's takes none from a member, and no member passes for one. */
export async function createGuest(tx: Transaction): Promise<SignedIn> {
  for (let most = 1000; ; most *= 10) {
    const name = `[Guest] ${CREATURES[randomInt(CREATURES.length)]} ${randomInt(1, most)}`;
    const names = { name, nameKey: nameKey(name), nameShape: nameShape(name) };
    const [guest] = await tx
      .insert(accounts)
      .values({ ...names, guest: true, guestSeenAt: sql`now()`, rulesSeen: CURRENT_RULESET.version })
      .onConflictDoNothing()
      .returning(viewerColumns);
    if (guest) return { ...guest, guest: true };
  }
}

/** Gives some guests to delete. They are banned in the same statement, so none can come back or sign up meanwhile. */
export async function shutOutUnusedGuests(db: Queries): Promise<string[]> {
  const unused = lt(accounts.guestSeenAt, sql`now() - make_interval(days => ${UNUSED_DAYS})`);
  const some = db
    .select({ id: accounts.id })
    .from(accounts)
    .where(unused)
    .limit(SWEPT_AT_ONCE)
    .for('no key update', { skipLocked: true });
  const rows = await db
    .update(accounts)
    .set({ status: 'banned' })
    .where(inArray(accounts.id, some))
    .returning({ id: accounts.id });
  return rows.map(({ id }) => id);
}
