import { sql } from 'drizzle-orm';
import type { Queries } from '@/server/platform/db';

/** A push message. It can be read on a locked screen, so it must name no card. */
export interface Push {
  /** If set, this player's name is put before the text. */
  fromId?: string;
  text: string;
  href: string;
  /** Worth waking a phone for, and of no use an hour later. */
  urgent?: boolean;
}

/** How long a message is worth delivering. The longest turn of a game by days, and the longest offer, last a week. */
const LIFE = { urgent: '10 minutes', otherwise: '7 days' };

/** Queues a message for each browser of these accounts that has asked for notices. */
export async function push(
  db: Queries,
  accountIds: string[],
  { fromId, text, href, urgent = false }: Push,
): Promise<void> {
  await db.execute(sql`insert into push_queue (endpoint, text, href, urgent, expires_at)
    select endpoint, concat((select name || ' ' from accounts where id = ${fromId ?? null}), ${text}::text),
      ${href}, ${urgent}, now() + ${LIFE[urgent ? 'urgent' : 'otherwise']}::interval
    from push_subscriptions as browser join accounts on accounts.id = account_id
    where account_id = any(${sql.param(accountIds)}::uuid[]) and browser.session_version = accounts.session_version
    for key share of browser`);
}
