import { sql } from 'drizzle-orm';
import { CURRENT_RULESET } from '@/engine';
import { type Database, execute, type Transaction } from '@/server/platform/db';

export const REGULAR = 'player1';
export const RIVAL = 'player2';

/** The regular plays in one game of this many. The site has one account for as many games. */
const ONE_IN = 50;

/** Building indexes once is many times quicker than keeping them up while a million rows go in. */
async function withoutIndexes(tx: Transaction, table: string, fill: () => Promise<unknown>): Promise<void> {
  const steps = await execute<{ drop: string; create: string }>(
    tx,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
          format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as create
        from pg_constraint where conrelid = ${table}::regclass and contype in ('p', 'u', 'f')
        union all
        select format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
        from pg_index where indrelid = ${table}::regclass and not indisunique`,
  );
  for (const step of steps) await tx.execute(sql.raw(step.drop));
  await fill();
  for (const step of steps) await tx.execute(sql.raw(step.create));
}

/** Fills an empty site with the summary rows of finished games, one a minute up to now, and their aggregates. */
export async function seed(db: Database, games: number): Promise<void> {
  const players = games / ONE_IN;
  await db.transaction(async (tx) => {
    const run = (text: string): Promise<unknown> => tx.execute(sql.raw(text));
    await run(`set local work_mem = '128MB'; set local maintenance_work_mem = '256MB'; select setseed(0.5)`);
    await run(`insert into accounts (id, name, name_key)
      select md5(n::text)::uuid, 'player' || n, 'player' || n from generate_series(1, ${players}) n`);
    await run(`insert into ratings (account_id, pool, mu, sigma, rating, provisional, games)
      select id, 'live', mu, 60, round(mu), random() < 0.2, 50 from (select id, 1000 + 1000 * random() as mu from accounts) drawn`);
    // The others are split into two halves, so that nobody plays themselves.
    const half = players / 2 - 1;
    await run(`create temporary table played on commit drop as select
        left(md5('game' || n), 14) as id,
        now() - (${games} - n) * interval '1 minute' as ended_at,
        (array['ranked', 'ranked', 'casual', 'challenge'])[1 + floor(4 * random())] as mode,
        floor(2 * random())::smallint as winner,
        floor(2 * random())::smallint as swap,
        array[
          case when n % ${ONE_IN} = 0 then 1 else 3 + floor(${half} * random())::int end,
          case when n % ${20 * ONE_IN} = 0 then 2 else ${3 + half} + floor(${half} * random())::int end
        ] as pair
      from generate_series(1, ${games}) n`);
    await run(`insert into games (id, source, format, rating_pool, rewards, no_show, pace,
        setup, started_at, ended_at, winner, reason, turns, hash)
      select id, case mode when 'challenge' then 'challenge' else 'queue' end, 'standard',
        case mode when 'ranked' then 'live' end, true, case mode when 'ranked' then 'loses' else 'aborts' end, 'live',
        '{}', ended_at - interval '6 minutes', ended_at, winner, 'life', 14, '' from played`);
    await withoutIndexes(tx, 'seats', () =>
      run(`insert into seats (game_id, seat, account_id, opponent_id, deck_id, deck_name, mode, ended_at,
          outcome, rating_pool, rating, rating_change)
        select id, seat, md5(own::text)::uuid, md5(other::text)::uuid,
          md5(own || ':' || floor(3 * random()))::uuid, 'A deck', mode, ended_at,
          (case seat when winner then 'win' else 'loss' end)::game_outcome,
          case mode when 'ranked' then 'live' end, case mode when 'ranked' then 1500 end, case mode when 'ranked' then 8 end
        from played, lateral (values (swap, pair[1], pair[2]), (1 - swap, pair[2], pair[1])) as sides (seat, own, other)`),
    );
    await withoutIndexes(tx, 'player_tallies', () =>
      run(`insert into player_tallies (account_id, deck_id, mode, seat, deck_name, wins, losses, draws)
        select account_id, deck_id, mode, seat, 'A deck',
          count(*) filter (where outcome = 'win'), count(*) filter (where outcome = 'loss'), 0
        from seats group by 1, 2, 3, 4`),
    );
    const { version, archetypes } = CURRENT_RULESET;
    const decks = `unnest('{${archetypes.map(({ id }) => id).join()}}'::text[])`;
    await run(`insert into matchup_tallies (rules_version, deck, against, wins, losses, draws)
      select ${version}, deck, against, ${games} / 90, ${games} / 90, 0 from ${decks} deck, ${decks} against where deck <> against`);
  });
  await db.execute(sql`vacuum analyze`);
}
