// Who is waiting for an opponent, for those who would call one.
import { and, eq, gte, inArray, not, or, sql } from 'drizzle-orm';
import { accounts, presences } from '@/server/modules/account';
import { engagements, type QueueMode, WAITED_MS } from '@/server/modules/game';
import type { Queries } from '@/server/platform/db';
import { challenges, isListed } from '../challenges';

/** On a busy site somebody comes sooner, and nobody need be called. */
const PATIENCE_MS = 30_000;
const MOST_OF_A_KIND = 50;

export interface Wait {
  accountId: string;
  /** Null for a private player. */
  name: string | null;
  /** One of these two is null. */
  queue: QueueMode | null;
  challengeId: string | null;
  waitedMs: number;
}

/** Those who have been in a queue or the lobby's list for a while. The queues come first, and then the newest. */
export async function longWaits(db: Queries): Promise<Wait[]> {
  const who = {
    accountId: accounts.id,
    name: sql<string | null>`case when not ${accounts.privateHistory} then ${accounts.name} end`,
  };
  const here = inArray(accounts.id, db.select({ id: presences.accountId }).from(presences));
  const queued = await db
    .select({ ...who, queue: engagements.mode, challengeId: sql<null>`null`, waitedMs: WAITED_MS })
    .from(engagements)
    .innerJoin(accounts, eq(accounts.id, engagements.accountId))
    .where(and(gte(WAITED_MS, PATIENCE_MS), or(here, not(engagements.hadSocket))))
    .orderBy(WAITED_MS)
    .limit(MOST_OF_A_KIND);
  const openMs = sql`(1000 * extract(epoch from now() - ${challenges.sentAt}))`.mapWith(Number);
  const listed = await db
    .select({ ...who, queue: sql<null>`null`, challengeId: challenges.id, waitedMs: openMs })
    .from(challenges)
    .innerJoin(accounts, eq(accounts.id, challenges.challengerId))
    .where(and(isListed, gte(openMs, PATIENCE_MS)))
    .orderBy(openMs)
    .limit(MOST_OF_A_KIND);
  return [...queued, ...listed];
}
