import { eq } from 'drizzle-orm';
import type { Queries } from '../../platform/db';
import { accounts } from './tables';

export async function setPrivateHistory(db: Queries, accountId: string, privateHistory: boolean): Promise<void> {
  await db.update(accounts).set({ privateHistory }).where(eq(accounts.id, accountId));
}
