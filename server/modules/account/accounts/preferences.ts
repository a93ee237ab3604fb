import { eq } from 'drizzle-orm';
import { CURRENT_RULESET } from '@/engine';
import { only, type Queries } from '@/server/platform/db';
import { accounts } from './tables';

export async function setPrivateHistory(db: Queries, accountId: string, privateHistory: boolean): Promise<void> {
  await db.update(accounts).set({ privateHistory }).where(eq(accounts.id, accountId));
}

export async function markRulesSeen(db: Queries, accountId: string): Promise<void> {
  await db.update(accounts).set({ rulesSeen: CURRENT_RULESET.version }).where(eq(accounts.id, accountId));
}

export type Looks = Pick<typeof accounts.$inferSelect, 'portrait' | 'cardBack'>;

export async function looksOf(db: Queries, accountId: string): Promise<Looks> {
  const { portrait, cardBack } = accounts;
  return only(await db.select({ portrait, cardBack }).from(accounts).where(eq(accounts.id, accountId)));
}

export async function setLooks(db: Queries, accountId: string, looks: Partial<Looks>): Promise<void> {
  await db.update(accounts).set(looks).where(eq(accounts.id, accountId));
}
