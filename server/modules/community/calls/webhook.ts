// Tells the host's Discord or Slack channel who wants a game, and which events are about to begin. News is of no use
// later, so a post that fails is logged and not tried again.
import { lt, sql } from 'drizzle-orm';
import { counted } from '@/engine/text';
import { longWaits } from '@/server/modules/lobby';
import type { Services } from '@/server/modules/module';
import { tournamentsAboutToBegin } from '@/server/modules/tournaments';
import type { Queries } from '@/server/platform/db';
import { originOf } from '@/server/platform/settings';
import { webhookPosts } from './tables';
import { wordsForWait } from './words';

const PATIENCE_MS = 5000;
const WARNING_MINUTES = 15;
/** A challenge stays open for a week at most, and must not be told of again. */
const REMEMBERED = sql`now() - interval '8 days'`;
const HOUR_AGO = sql`now() - interval '1 hour'`;

interface News {
  /** There is at most one post an hour about each subject. */
  subject: string;
  /** It is old news if the subject's last post came after this. */
  ageMs: number;
  /** A player's words, and then the site's. */
  name: string;
  text: string;
  href: string;
}

/** Discord reads `content` and Slack reads `text`. In neither can a name mention anyone, make a link or be formatted. */
function bodyOf({ name, text, href }: News, origin: string): string {
  const inert = name.replace(/[@:.](?=\S)/g, '$&\u200b');
  const rest = ` ${text} ${origin}${href}`;
  return JSON.stringify({
    content: inert.replace(/[\\*_~`|<>[\]()#-]/g, '\\$&') + rest,
    allowed_mentions: { parse: [] },
    text: inert.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;') + rest,
    mrkdwn: false,
  });
}

async function newsNow(db: Queries): Promise<News[]> {
  const [wait] = (await longWaits(db)).toSorted((a, b) => a.waitedMs - b.waitedMs);
  const events = (await tournamentsAboutToBegin(db, WARNING_MINUTES)).map(({ id, name, minutes }) => ({
    subject: `event ${id}`,
    ageMs: 0,
    name: `“${name}”`,
    text: `begins in ${counted(minutes, 'minute')}.`,
    href: `/events/${id}`,
  }));
  return wait
    ? [{ subject: 'waiting', ageMs: wait.waitedMs, name: wait.name ?? 'Someone', ...wordsForWait(wait) }, ...events]
    : events;
}

async function take(db: Queries, { subject, ageMs }: News): Promise<boolean> {
  const taken = await db
    .insert(webhookPosts)
    .values({ subject })
    .onConflictDoUpdate({
      target: webhookPosts.subject,
      set: { postedAt: sql`now()` },
      setWhere: lt(webhookPosts.postedAt, sql`least(${HOUR_AGO}, now() - ${ageMs}::float8 * interval '1 millisecond')`),
    })
    .returning();
  return taken.length > 0;
}

/** A job of its own, so that a slow receiver delays nothing else. */
export async function postNews({ db, log, settings }: Pick<Services, 'db' | 'log' | 'settings'>): Promise<void> {
  if (!settings.webhookUrl) return;
  await db.delete(webhookPosts).where(lt(webhookPosts.postedAt, REMEMBERED));
  for (const news of await newsNow(db)) {
    if (!(await take(db, news))) continue;
    // The address is a secret, so a failure is logged without its error.
    const response = await fetch(settings.webhookUrl, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: bodyOf(news, originOf(settings)),
      redirect: 'error',
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => null);
    await response?.body?.cancel();
    if (!response?.ok) log.warn({ status: response?.status ?? 'none' }, 'The webhook did not take a post');
  }
}
