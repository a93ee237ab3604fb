import { and, eq, type SQL, sql } from 'drizzle-orm';
import { RANKS, seasonChange, type SeasonGame } from '@/engine/honours';
import { award } from '@/server/modules/account';
import type { FinishedGame } from '@/server/modules/game';
import { asJson, execute, type Transaction } from '@/server/platform/db';
import { seasonGames, seasonScores } from './tables';

export const seasonAt = (time: SQL): SQL<string> => sql`to_char((${time}) at time zone 'UTC', 'YYYY-MM')`;

type RatedSeat = SeasonGame & { accountId: string; opponentId: string; season: string };

function ratedSeats(tx: Transaction, gameId: string): Promise<RatedSeat[]> {
  return execute<RatedSeat>(
    tx,
    sql`select account_id as "accountId", opponent_id as "opponentId", season,
        rating_change as "ratingChange", outcome = 'loss' as lost, coalesce(points, 0) as points,
        (select coalesce(sum(change), 0)::integer from season_games as earlier
          where (earlier.account_id, earlier.opponent_id, earlier.season) = (seat.account_id, seat.opponent_id, seat.season)
        ) as "fromOpponent"
      from (select *, ${seasonAt(sql`ended_at`)} as season from seats where game_id = ${gameId}) as seat
      left join season_scores using (account_id, season)
      where rating_change is not null`,
  );
}

/** An ending handler, which reads what `rateGame` has noted. */
export async function scoreSeason(tx: Transaction, { id, terms }: FinishedGame): Promise<void> {
  if (terms.ratingPool !== 'live') return;
  const scored = (await ratedSeats(tx, id)).map((seat) => ({ ...seat, ...seasonChange(seat) }));
  await tx.execute(sql`with recorded as (
      insert into season_games (account_id, game_id, season, opponent_id, change, capped, points)
      select "accountId", ${id}, season, "opponentId", change, capped, points + change
      from json_to_recordset(${asJson(scored)})
        as scored("accountId" uuid, season text, "opponentId" uuid, change integer, capped boolean, points integer)
      returning account_id, season, points
    )
    insert into season_scores as score (account_id, season, points, games)
    select account_id, season, points, 1 from recorded
    on conflict (account_id, season) do update set games = score.games + 1, points = excluded.points`);
  const silver = scored.filter(({ points, change }) => points + change >= RANKS[2].points);
  await award(
    tx,
    silver.map(({ accountId }) => accountId),
    ['silver-season'],
    id,
  );
}

/** Takes back the points that an account has won from one opponent, even below a rank. What a season has paid stays paid. */
export async function undoPoints(tx: Transaction, accountId: string, opponentId: string): Promise<void> {
  const undone = await tx
    .delete(seasonGames)
    .where(and(eq(seasonGames.accountId, accountId), eq(seasonGames.opponentId, opponentId)))
    .returning();
  for (const { season, change } of undone.filter((game) => game.change > 0)) {
    await tx
      .update(seasonScores)
      .set({ points: sql`greatest(0, ${seasonScores.points} - ${change})` })
      .where(and(eq(seasonScores.accountId, accountId), eq(seasonScores.season, season)));
  }
}

export async function eraseSeasons(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(seasonGames).where(eq(seasonGames.accountId, accountId));
  await tx.delete(seasonScores).where(eq(seasonScores.accountId, accountId));
}
