import { sql } from 'drizzle-orm';
import { blockedEitherWay, notify, push } from '@/server/modules/account';
import { longWaits, type Wait } from '@/server/modules/lobby';
import { asJson, type Database, execute, type Queries, type Transaction } from '@/server/platform/db';
import { callWishes } from './tables';
import { knownZone } from './wishes';
import { wordsForWait } from './words';

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    /** It comes from the waiting player, unless they are private. */
    call: Pick<Wait, 'queue' | 'challengeId'>;
  }
}

/** The rest are called on the job's next runs, if anyone still waits. */
const MOST_AT_ONCE = 50;

/** The hour now in each zone that a player has named. The embedded database knows no zones. */
async function hoursByZone(db: Queries): Promise<Record<string, number>> {
  const zones = await db.selectDistinct({ timeZone: callWishes.timeZone }).from(callWishes);
  const hourIn = (zone: string): number =>
    Number(new Date().toLocaleString('en', { timeZone: knownZone(zone) ?? 'UTC', hour: 'numeric', hourCycle: 'h23' }));
  return Object.fromEntries(zones.map(({ timeZone }) => [timeZone, hourIn(timeZone)]));
}

/**
 * Notes the call of those who are due one, and gives each the place of its wait in `waits`. Only a wait that began after
 * a player's last call counts, so nobody hears twice of one. A private player calls nobody as a friend, which would name them.
 */
async function takeDue(tx: Transaction, waits: Wait[]): Promise<{ id: string; place: number }[]> {
  const hour = sql`(${asJson(await hoursByZone(tx))}::json ->> time_zone)::int`;
  return execute(
    tx,
    sql`with waits as (
      select * from json_to_recordset(${asJson(waits.map((wait, place) => ({ ...wait, place })))})
        as waits("accountId" uuid, name text, "waitedMs" float8, place int)
    ), due as (
      select wish.account_id, wait.place from call_wishes as wish
      join accounts on accounts.id = wish.account_id and status = 'active'
      join lateral (
        select place from waits
        where "accountId" <> wish.account_id and not ${blockedEitherWay(sql`"accountId"`, sql`wish.account_id`)}
          and (called_at is null or called_at < now() - "waitedMs" * interval '1 millisecond')
          and (wish."from" = 'anyone' or waits.name is not null and exists (select from friendships where accepted
            and (from_id, to_id) in (("accountId", wish.account_id), (wish.account_id, "accountId"))))
        order by place limit 1
      ) as wait on true
      where wish."from" <> 'nobody' and (called_at is null or called_at <= now() - interval '1 hour')
        and (opens = closes or (${hour} - opens + 24) % 24 < (closes - opens + 24) % 24)
        and not exists (select from engagements where engagements.account_id = wish.account_id)
      order by called_at nulls first limit ${MOST_AT_ONCE} for update of wish skip locked
    )
    update call_wishes set called_at = now() from due where call_wishes.account_id = due.account_id
    returning due.account_id as id, place`,
  );
}

/** A job. */
export async function callPlayers(db: Database): Promise<void> {
  const waits = await longWaits(db);
  if (waits.length === 0) return;
  await db.transaction(async (tx) => {
    const due = await takeDue(tx, waits);
    for (const [place, wait] of waits.entries()) {
      const ids = due.filter((each) => each.place === place).map(({ id }) => id);
      if (ids.length === 0) continue;
      const { queue, challengeId, name, accountId } = wait;
      const { text, href } = wordsForWait(wait);
      await notify(tx, ids, { kind: 'call', queue, challengeId }, name ? accountId : undefined);
      await push(tx, ids, { text: `${name ?? 'Someone'} ${text}`, href, urgent: true });
    }
  });
}
