import { sql } from 'drizzle-orm';
import { execute, type Queries } from '@/server/platform/db';

/** Every way in which the holdings and the ledger disagree. One statement, so it is sound on a busy site. */
export async function auditLedger(db: Queries): Promise<string[]> {
  const rows = await execute<{ problem: string }>(
    db,
    sql`
      select format('The purse of account %s does not match its ledger.', account_id) as problem
      from purses full join (
        select account_id, array[sum(gold), sum(dust), sum(bound_dust), sum(packs), sum(bound_packs)] as sums
        from ledger group by account_id
      ) totals using (account_id)
      where coalesce(sums, '{0,0,0,0,0}') is distinct from array[gold, dust, bound_dust, packs, bound_packs]::bigint[]

      union all
      select format('The ledger and the holdings of account %s disagree about copy %s.', account_id, copy_id)
      from (select id as copy_id, owner_id as account_id, 1 as held from copies where owner_id is not null) holdings
      full join (
        select copy_id, account_id, sum(change) as net
        from ledger_copies join ledger on ledger.id = entry_id group by copy_id, account_id
      ) movements using (copy_id, account_id)
      where coalesce(held, 0) <> coalesce(net, 0)

      union all
      select format('The serial numbers of %s (%s) do not match its print run.', card, finish)
      from print_runs full join (
        select card, finish, count(*) as made, max(serial) as last from copies group by card, finish
      ) runs using (card, finish)
      where printed is distinct from made or printed is distinct from last

      union all
      select format('Account %s was not paid exactly what it earned for %s.', account_id, request_id)
      from (select account_id, request_id, gold from ledger where kind = 'reward') paid
      full join (
        select account_id, 'game ' || game_id as request_id,
          (select sum((line ->> 'gold')::int) from jsonb_array_elements(lines) line) as earned
        from game_rewards where withheld is null
      ) due using (account_id, request_id)
      where gold is distinct from earned`,
  );
  return rows.map(({ problem }) => problem);
}
