import { eq } from 'drizzle-orm';
import type { Queries, Transaction } from '@/server/platform/db';
import { cardsBy } from './cards';
import { setsBy } from './sets';
import { cardLikes, madeCards, madeSets } from './tables';

export async function exportWorkshop(db: Queries, accountId: string): Promise<Record<string, unknown[]>> {
  const likes = await db.select().from(cardLikes).where(eq(cardLikes.accountId, accountId));
  return {
    cards: await cardsBy(db, accountId),
    sets: await setsBy(db, accountId),
    likes: likes.map(({ cardId }) => cardId),
  };
}

/** Games keep the specs that they were played with, which name no author. */
export async function eraseWorkshop(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(cardLikes).where(eq(cardLikes.accountId, accountId));
  await tx.delete(madeSets).where(eq(madeSets.authorId, accountId));
  await tx.delete(madeCards).where(eq(madeCards.authorId, accountId));
}
