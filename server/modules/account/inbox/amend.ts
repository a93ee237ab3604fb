import { and, inArray, sql } from 'drizzle-orm';
import { asJson, type Transaction } from '@/server/platform/db';
import { refreshPages } from '../accounts';
import { notices } from './tables';

type NoticeFacts = Record<string, string>;

/** Writes `change` into those of these accounts' notices that hold all the `facts`. */
export async function amendNotices(
  tx: Transaction,
  accountIds: string[],
  facts: NoticeFacts,
  change: NoticeFacts,
): Promise<void> {
  await tx
    .update(notices)
    .set({ notice: sql`${notices.notice} || ${asJson(change)}::jsonb` })
    .where(and(inArray(notices.accountId, accountIds), sql`${notices.notice} @> ${asJson(facts)}::jsonb`));
  refreshPages(tx, 'inbox', ...accountIds);
}
