import { and, eq, type SQL, sql } from 'drizzle-orm';
import { RANKS, SEASON_POINTS } from '@/engine/honours';
import type { Transaction } from '../../platform/db';
import type { FinishedGame, Gain } from '../games';
import { seasonScores } from './tables';

export const seasonAt = (time: SQL): SQL<string> => sql`to_char((${time}) at time zone 'UTC', 'YYYY-MM')`;

const { mostForWin, forLoss } = SEASON_POINTS;
const FLOORS = sql.param(RANKS.map(({ points }) => points));

/** An ending handler, which reads what `rateGame` has noted. */
export async function scoreSeason(tx: Transaction, { id, terms, result }: FinishedGame): Promise<void> {
  if (terms.ratingPool !== 'live') return;
  const loser =
    result.winner === null
      ? sql`false`
      : sql`excluded.account_id = (
    select account_id from seats where game_id = ${id} and outcome = 'loss')`;
  await tx.execute(sql`insert into season_scores as score (account_id, season, points, games)
    select account_id, ${seasonAt(sql`ended_at`)}, least(greatest(rating_change, 0), ${mostForWin}), 1
    from seats where game_id = ${id} and rating_change is not null
    on conflict (account_id, season) do update set games = score.games + 1, points = greatest(
      score.points + excluded.points - case when ${loser} then ${forLoss}::integer else 0 end,
      (select max(floor) from unnest(${FLOORS}::integer[]) as floor where floor <= score.points))`);
}

/** Takes back the points that came with these gains of rating, even below a rank. What a season has paid stays paid. */
export async function undoPoints(tx: Transaction, accountId: string, gains: Gain[]): Promise<void> {
  for (const { month, gain } of gains.filter(({ pool }) => pool === 'live')) {
    await tx
      .update(seasonScores)
      .set({ points: sql`greatest(0, ${seasonScores.points} - ${Math.min(gain, mostForWin)})` })
      .where(and(eq(seasonScores.accountId, accountId), eq(seasonScores.season, month)));
  }
}

export async function eraseSeasons(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(seasonScores).where(eq(seasonScores.accountId, accountId));
}
