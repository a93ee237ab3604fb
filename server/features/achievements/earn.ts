import { and, eq, sql } from 'drizzle-orm';
import { ACHIEVEMENT_IDS, type AchievementId, exploitsOf } from '@/engine/honours';
import { isMade } from '@/engine/made';
import { type Database, execute, only, type Queries, type Transaction } from '../../platform/db';
import { lockActiveAccounts } from '../accounts';
import { type FinishedGame, lastGame } from '../games';
import { notify } from '../inbox';
import { gameMilestonesOf, milestonesOf } from './milestones';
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

/** Those that one game earned. */
export async function achievementsIn(db: Queries, accountId: string, gameId: string): Promise<AchievementId[]> {
  const rows = await db
    .select()
    .from(achievements)
    .where(and(eq(achievements.accountId, accountId), eq(achievements.gameId, gameId)))
    .orderBy(achievements.achievement);
  return rows.map(({ achievement }) => achievement);
}

async function award(tx: Transaction, accountId: string, ids: AchievementId[], gameId?: string): Promise<void> {
  if (ids.length === 0) return;
  const added = await tx
    .insert(achievements)
    .values(ids.map((achievement) => ({ accountId, achievement, gameId })))
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) return;
  await notify(tx, [accountId], {
    kind: 'achieved',
    achievements: added.map(({ achievement }) => achievement),
    gameId,
  });
}

/** An ending handler. With any deck, with any card, or against someone who only passes, an exploit would be none. */
export async function awardExploits(
  tx: Transaction,
  { id: gameId, result, seats, terms, state, events }: FinishedGame,
): Promise<void> {
  const { winner: seat } = result;
  if (seat === null || terms.format === 'anything' || state.ruleset.ownCards.some(({ id }) => isMade(id))) return;
  const { accountId } = seats[seat];
  if (!accountId || seats.some(({ onlyPassed }) => onlyPassed)) return;
  await award(tx, accountId, exploitsOf({ seat, state, events }), gameId);
}

/** Awards the milestones that the account has reached since it last asked. Those of games go to its latest game. */
export async function collectAchievements(db: Database, accountId: string): Promise<void> {
  const earned = new Set<string>((await achievementsOf(db, accountId)).map(({ id }) => id));
  const open = Object.entries(milestonesOf(accountId)).filter(([id]) => !earned.has(id));
  if (open.length === 0) return;
  const columns = open.map(([id, condition]) => sql`${condition} as ${sql.identifier(id)}`);
  const met = only(await execute<Record<string, boolean>>(db, sql`select ${sql.join(columns, sql`, `)}`));
  const reached = ACHIEVEMENT_IDS.filter((id) => met[id]);
  if (reached.length === 0) return;
  const ofGames = reached.filter((id) => id in gameMilestonesOf(accountId));
  const others = reached.filter((id) => !ofGames.includes(id));
  await db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    await award(tx, accountId, ofGames, (await lastGame(tx, accountId))?.gameId);
    await award(tx, accountId, others);
  });
}

export async function eraseAchievements(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(achievements).where(eq(achievements.accountId, accountId));
}
