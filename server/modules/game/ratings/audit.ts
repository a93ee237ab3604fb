import { sql } from 'drizzle-orm';
import { execute, type Queries } from '@/server/platform/db';
import { firstRatingIn } from './skill';

/** Checks that each rating is the sum of its games, and that every loser was rated. A winner may go unrated. */
export async function auditRatings(db: Queries): Promise<string[]> {
  const rows = await execute<{ problem: string }>(
    db,
    sql`select 'The rating of account ' || account_id || ' is not the sum of its rated games.' as problem
      from ratings full join (
        select account_id, games.rating_pool as pool, count(*) as played, sum(rating_change) as change
        from seats join games on games.id = game_id
        where games.rating_pool is not null and account_id is not null and (rating_change is not null or outcome = 'loss')
        group by 1, 2) as sums using (account_id, pool)
      where (ratings.games, rating) is distinct from (played,
        change + case pool when 'solo' then ${firstRatingIn('solo')}::int else ${firstRatingIn('live')}::int end)`,
  );
  return rows.map(({ problem }) => problem);
}
