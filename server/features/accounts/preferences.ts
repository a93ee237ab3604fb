import { eq } from 'drizzle-orm';
import { CURRENT_RULESET } from '@/engine';
import type { Queries } from '../../platform/db';
import { accounts } from './tables';

export async function setPrivateHistory(db: Queries, accountId: string, privateHistory: boolean): Promise<void> {
  await db.update(accounts).set({ privateHistory }).where(eq(accounts.id, accountId));
}

export async function markRulesSeen(db: Queries, accountId: string): Promise<void> {
  await db.update(accounts).set({ rulesSeen: CURRENT_RULESET.version }).where(eq(accounts.id, accountId));
}
