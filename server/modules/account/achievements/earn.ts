import { and, eq, sql } from 'drizzle-orm';
import type { AchievementId } from '@/engine/honours';
import { asJson, execute, type Queries, type Transaction } from '@/server/platform/db';
import { refreshPages } from '../accounts';
import { notifyEach } from '../inbox';
import { achievements } from './tables';

declare module '../inbox/kinds' {
  interface NoticeKinds {
    achieved: { achievements: AchievementId[]; gameId?: string };
  }
}

export interface Earned {
  id: AchievementId;
  at: string;
}

/** Oldest first. */
export async function achievementsOf(db: Queries, accountId: string): Promise<Earned[]> {
  const rows = await db
    .select()
    .from(achievements)
    .where(eq(achievements.accountId, accountId))
    .orderBy(achievements.earnedAt, achievements.achievement);
  return rows.map(({ achievement, earnedAt }) => ({ id: achievement, at: earnedAt.toISOString() }));
}

/** The achievements that the account earned in one game. */
export async function achievementsIn(db: Queries, accountId: string, gameId: string): Promise<AchievementId[]> {
  const rows = await db
    .select()
    .from(achievements)
    .where(and(eq(achievements.accountId, accountId), eq(achievements.gameId, gameId)))
    .orderBy(achievements.achievement);
  return rows.map(({ achievement }) => achievement);
}

export interface Deed {
  accountId: string;
  ids: AchievementId[];
  gameId?: string;
}

/** Gives each person the achievements that they lack, for the first deed that earns each, and tells them. */
export async function awardEach(tx: Transaction, deeds: Deed[]): Promise<void> {
  const rows = deeds.flatMap(({ accountId, ids, gameId }, place) =>
    ids.map((id) => ({ accountId, id, gameId, place })),
  );
  if (rows.length === 0) return;
  // Rows are inserted in a fixed order, so that two transactions cannot deadlock.
  const news = await execute<{ accountId: string; gameId: string | null; gained: AchievementId[] }>(
    tx,
    sql`with added as (
      insert into achievements (account_id, achievement, game_id)
      select "accountId", deed.id, "gameId"
      from json_to_recordset(${asJson(rows)}) as deed("accountId" uuid, id text, "gameId" text, place integer)
      join accounts on accounts.id = "accountId" and status <> 'deleted' and not bot and not guest
      order by 1, 2, place
      on conflict do nothing returning *
    )
    select account_id as "accountId", game_id as "gameId", jsonb_agg(achievement order by achievement) as gained
    from added group by 1, 2`,
  );
  await notifyEach(
    tx,
    news.map(({ accountId, gameId, gained }) => ({
      accountId,
      notice: { kind: 'achieved', achievements: gained, gameId: gameId ?? undefined },
    })),
  );
  refreshPages(tx, 'honour', ...news.map(({ accountId }) => accountId));
}

/** Call this in the transaction that does the deed. */
export function award(tx: Transaction, accountIds: string[], ids: AchievementId[], gameId?: string): Promise<void> {
  return awardEach(
    tx,
    accountIds.map((accountId) => ({ accountId, ids, gameId })),
  );
}

export async function eraseAchievements(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(achievements).where(eq(achievements.accountId, accountId));
}
