import { sql } from 'drizzle-orm';
import type { Transaction } from '@/server/platform/db';
import { type Gain, voidGains } from '../games';
import { ratingOf } from './read';
import { ratings } from './tables';

/** Takes back all that an account has gained from one opponent, whose losses stand. The account must be locked. */
export async function undoGains(tx: Transaction, accountId: string, opponentId: string): Promise<Gain[]> {
  const gains = await voidGains(tx, accountId, opponentId);
  for (const { pool, gain } of gains) {
    await tx
      .update(ratings)
      .set({ mu: sql`${ratings.mu} - ${gain}`, rating: sql`${ratings.rating} - ${gain}` })
      .where(ratingOf(accountId, pool));
  }
  return gains;
}
