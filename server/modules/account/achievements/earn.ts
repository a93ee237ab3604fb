import { and, eq, sql } from 'drizzle-orm';
import type { AchievementId } from '@/engine/honours';
import { execute, type Queries, type Transaction } from '@/server/platform/db';
import { notify } from '../inbox';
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

/** Gives each person those of `ids` that they lack, and tells them. Call this in the transaction that does the deed. */
export async function award(
  tx: Transaction,
  accountIds: string[],
  ids: AchievementId[],
  gameId?: string,
): Promise<void> {
  if (accountIds.length === 0 || ids.length === 0) return;
  // Rows are inserted in a fixed order, so that two transactions cannot deadlock.
  const news = await execute<{ readers: string[]; gained: AchievementId[] }>(
    tx,
    sql`with added as (
      insert into achievements (account_id, achievement, game_id)
      select id, achievement, ${gameId ?? null}::text from accounts, unnest(${sql.param(ids)}::text[]) as achievement
      where id = any(${sql.param(accountIds)}::uuid[]) and status <> 'deleted' and not bot order by id, achievement
      on conflict do nothing returning account_id, achievement
    )
    select json_agg(account_id) as readers, gained
    from (select account_id, jsonb_agg(achievement order by achievement) as gained from added group by account_id) as each
    group by gained`,
  );
  for (const { readers, gained } of news) await notify(tx, readers, { kind: 'achieved', achievements: gained, gameId });
}

export async function eraseAchievements(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(achievements).where(eq(achievements.accountId, accountId));
}
