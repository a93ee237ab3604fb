import { eq } from 'drizzle-orm';
import type { CardId } from '@/engine';
import type { Queries } from '../../platform/db';
import { bannedCards } from './tables';

/** The cards that the host has banned from the queues. */
export async function listBans(db: Queries): Promise<CardId[]> {
  return (await db.select().from(bannedCards).orderBy(bannedCards.card)).map(({ card }) => card);
}

export async function storeBan(db: Queries, card: CardId, banned: boolean): Promise<void> {
  if (banned) await db.insert(bannedCards).values({ card }).onConflictDoNothing();
  else await db.delete(bannedCards).where(eq(bannedCards.card, card));
}
