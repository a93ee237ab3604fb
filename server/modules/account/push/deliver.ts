import { and, eq, getTableColumns, inArray, lt, lte, type SQL, sql } from 'drizzle-orm';
import { generateRequestDetails, type VapidKeys } from 'web-push';
import type { Database } from '@/server/platform/db';
import type { Log } from '@/server/platform/log';
import type { Settings } from '@/server/platform/settings';
import { siteKeys } from './keys';
import { isTransient, MOST_TRIES, secondsToWait } from './retry';
import { isPushService } from './services';
import { pushQueue, pushSubscriptions } from './tables';

const MOST_AT_ONCE = 100;
const PATIENCE_MS = 5000;
/** A message whose server dies while sending it is due again after this. */
const LEASE_SECONDS = 60;
/** The HTTP statuses by which a push service says that a subscription has expired. */
const EXPIRED = [404, 410];

interface Sender {
  db: Database;
  log: Log;
  settings: Pick<Settings, 'publicUrl'>;
}

type Message = typeof pushQueue.$inferSelect & { secondsLeft: number };
type Browser = typeof pushSubscriptions.$inferSelect;

const inSeconds = (seconds: number): SQL => sql`now() + make_interval(secs => ${seconds})`;

/** Each message that is due goes to one server. It stays in the queue until its service has answered for good. */
function takeBatch(db: Database): Promise<Message[]> {
  const { id, dueAt, tries, expiresAt } = pushQueue;
  const batch = db
    .select({ id })
    .from(pushQueue)
    .where(lte(dueAt, sql`now()`))
    .orderBy(id)
    .limit(MOST_AT_ONCE);
  return db
    .update(pushQueue)
    .set({ dueAt: inSeconds(LEASE_SECONDS), tries: sql`${tries} + 1` })
    .where(inArray(id, batch.for('update', { skipLocked: true })))
    .returning({
      ...getTableColumns(pushQueue),
      secondsLeft: sql<number>`extract(epoch from ${expiresAt} - now())::int`,
    });
}

/** Services ask for a way to reach the sender. They take only https or mailto, and Apple's refuses a made-up address. */
function subjectFor({ origin }: Browser, publicUrl: string | undefined): string {
  return publicUrl?.startsWith('https:') ? publicUrl : (origin ?? 'mailto:host@sorcery.invalid');
}

function requestFor(message: Message, browser: Browser, vapidDetails: VapidKeys & { subject: string }): RequestInit {
  const { text, href, urgent, secondsLeft } = message;
  const { headers, body } = generateRequestDetails(browser, JSON.stringify({ text, href }), {
    vapidDetails,
    TTL: secondsLeft,
    urgency: urgent ? 'high' : 'normal',
  });
  return {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'error',
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
}

export async function deliverPushes({ db, log, settings }: Sender, post = fetch): Promise<void> {
  const messages = await takeBatch(db);
  if (messages.length === 0) return;
  const keys = await siteKeys(db);

  async function send(message: Message): Promise<void> {
    const { id, endpoint, href, tries, secondsLeft } = message;
    const [thisMessage, thisBrowser] = [eq(pushQueue.id, id), eq(pushSubscriptions.endpoint, endpoint)];
    const [browser] = await db.select().from(pushSubscriptions).where(thisBrowser);
    // The endpoint is checked again here, because a restored backup may hold any address.
    if (!browser || !isPushService(endpoint) || secondsLeft <= 0 || tries > MOST_TRIES) {
      return void (await db.delete(pushQueue).where(thisMessage));
    }
    // Drop older queued messages about the same page: one that arrived later would replace this one on the phone.
    await db
      .delete(pushQueue)
      .where(and(eq(pushQueue.endpoint, endpoint), eq(pushQueue.href, href), lt(pushQueue.id, id)));

    const request = requestFor(message, browser, { subject: subjectFor(browser, settings.publicUrl), ...keys });
    const response = await post(endpoint, request).catch(() => null);
    await response?.body?.cancel();
    if (response && EXPIRED.includes(response.status))
      return void (await db.delete(pushSubscriptions).where(thisBrowser));
    if (response && !isTransient(response.status)) {
      await db.delete(pushQueue).where(thisMessage);
    } else {
      const dueAt = inSeconds(secondsToWait(tries, response?.headers.get('retry-after')));
      await db.update(pushQueue).set({ dueAt }).where(thisMessage);
    }
    if (!response?.ok) throw new Error(`${new URL(endpoint).host} answered ${response?.status ?? 'nothing'}.`);
  }

  const outcomes = await Promise.allSettled(messages.map(send));
  const failures = outcomes.filter((outcome) => outcome.status === 'rejected');
  if (failures[0]) log.warn({ err: failures[0].reason, count: failures.length }, 'Push notices were not delivered');
}
