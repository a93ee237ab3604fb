import { and, desc, eq, isNotNull } from 'drizzle-orm';
import type { Queries } from '../db';
import { seats } from '../games';

export function exportHistory(db: Queries, accountId: string): Promise<{ id: string }[]> {
  return db
    .select({ id: seats.gameId })
    .from(seats)
    .where(and(eq(seats.accountId, accountId), isNotNull(seats.endedAt)))
    .orderBy(desc(seats.endedAt));
}
