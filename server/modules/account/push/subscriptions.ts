import { and, desc, eq, notInArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Database, Queries } from '@/server/platform/db';
import { lockActiveAccounts, type SignedIn } from '../accounts';
import { siteKeys } from './keys';
import { isPushService } from './services';
import { pushSubscriptions } from './tables';

/** A further browser takes the place of the oldest. */
const MOST_BROWSERS = 10;

export const endpointInput = z
  .string()
  .max(2000)
  .regex(/^[!-~]+$/);

/** What a browser's `PushSubscription.toJSON()` gives. */
export const subscriptionInput = z.strictObject({
  endpoint: endpointInput.refine(isPushService, 'This site does not know the push service of your browser.'),
  keys: z.strictObject({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}(==)?$/) }),
});

const ownedBy = (accountId: string) => eq(pushSubscriptions.accountId, accountId);

/** The site's public key to subscribe with, and the account's subscribed browsers. */
export async function pushStatus(db: Queries, viewer: SignedIn): Promise<{ key: string; endpoints: string[] }> {
  const rows = await db
    .select()
    .from(pushSubscriptions)
    .where(and(ownedBy(viewer.id), eq(pushSubscriptions.sessionVersion, viewer.sessionVersion)));
  return { key: (await siteKeys(db)).publicKey, endpoints: rows.map(({ endpoint }) => endpoint) };
}

/** Subscribes a browser. If another account had subscribed with it, this one takes its place. */
export function subscribe(
  db: Database,
  viewer: SignedIn,
  given: z.infer<typeof subscriptionInput>,
  page = '',
): Promise<void> {
  const { endpoint, createdAt } = pushSubscriptions;
  const origin = page.startsWith('https://') && URL.canParse(page) ? new URL(page).origin : null;
  const row = { ...given, origin, accountId: viewer.id, sessionVersion: viewer.sessionVersion, createdAt: sql`now()` };
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [viewer.id]);
    await tx.insert(pushSubscriptions).values(row).onConflictDoUpdate({ target: endpoint, set: row });
    const newest = tx
      .select({ endpoint })
      .from(pushSubscriptions)
      .where(ownedBy(viewer.id))
      .orderBy(desc(createdAt))
      .limit(MOST_BROWSERS);
    await tx.delete(pushSubscriptions).where(and(ownedBy(viewer.id), notInArray(endpoint, newest)));
  });
}

/** Without an endpoint, all of the account's browsers. */
export async function unsubscribe(db: Queries, accountId: string, endpoint?: string): Promise<void> {
  await db
    .delete(pushSubscriptions)
    .where(and(ownedBy(accountId), endpoint === undefined ? undefined : eq(pushSubscriptions.endpoint, endpoint)));
}

/** Without the addresses and keys, which would let a reader of the file send notices. */
export async function exportSubscriptions(
  db: Queries,
  accountId: string,
): Promise<{ service: string; since: string }[]> {
  const rows = await db.select().from(pushSubscriptions).where(ownedBy(accountId));
  return rows.map(({ endpoint, createdAt }) => ({ service: new URL(endpoint).host, since: createdAt.toISOString() }));
}
