import { eq, inArray } from 'drizzle-orm';
import { generateRequestDetails } from 'web-push';
import type { Database } from '../../platform/db';
import type { Log } from '../../platform/log';
import type { Settings } from '../../platform/settings';
import { siteKeys } from './keys';
import { isPushService } from './services';
import { pushQueue, pushSubscriptions } from './tables';

const MOST_AT_ONCE = 100;
const PATIENCE_MS = 5000;
const KEPT_SECONDS = { urgent: 600, otherwise: 24 * 3600 };
/** How a push service says that a subscription is over. */
const EXPIRED = [404, 410];

interface Sender {
  db: Database;
  log: Log;
  settings: Pick<Settings, 'publicUrl'>;
}

/** Each message is taken by one server, and tried once: the inbox and the lobby hold the same news. */
function takeBatch(db: Database): Promise<(typeof pushQueue.$inferSelect)[]> {
  const batch = db
    .select({ id: pushQueue.id })
    .from(pushQueue)
    .orderBy(pushQueue.id)
    .limit(MOST_AT_ONCE)
    .for('update', { skipLocked: true });
  return db.delete(pushQueue).where(inArray(pushQueue.id, batch)).returning();
}

export async function deliverPushes({ db, log, settings: { publicUrl } }: Sender, post = fetch): Promise<void> {
  const messages = await takeBatch(db);
  if (messages.length === 0) return;
  // Services ask for a way to reach the sender, and take only https or mailto.
  const subject = publicUrl?.startsWith('https:') ? publicUrl : 'mailto:host@sorcery.invalid';
  const vapidDetails = { subject, ...(await siteKeys(db)) };

  async function send({ endpoint, text, href, urgent }: (typeof messages)[number]): Promise<void> {
    const thisBrowser = eq(pushSubscriptions.endpoint, endpoint);
    const [browser] = await db.select().from(pushSubscriptions).where(thisBrowser);
    // A restored backup may hold any address.
    if (!browser || !isPushService(endpoint)) return;
    const { headers, body } = generateRequestDetails(browser, JSON.stringify({ text, href }), {
      vapidDetails,
      TTL: KEPT_SECONDS[urgent ? 'urgent' : 'otherwise'],
      urgency: urgent ? 'high' : 'normal',
    });
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await post(endpoint, {
      method: 'POST',
      headers,
      body: new Uint8Array(body),
      redirect: 'error',
      signal,
    });
    await response.body?.cancel();
    if (EXPIRED.includes(response.status)) await db.delete(pushSubscriptions).where(thisBrowser);
    else if (!response.ok) throw new Error(`${new URL(endpoint).host} answered ${response.status}.`);
  }

  const outcomes = await Promise.allSettled(messages.map(send));
  const failures = outcomes.filter((outcome) => outcome.status === 'rejected');
  if (failures[0]) log.warn({ err: failures[0].reason, count: failures.length }, 'Push notices were not delivered');
}
