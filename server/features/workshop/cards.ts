import { and, desc, eq, type SQL } from 'drizzle-orm';
import { MADE_LIMITS, type MadeCard } from '@/engine/made';
import type { Database, Queries } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { isOffensive, lockActiveAccounts } from '../accounts';
import { madeCards } from './tables';

export function refuseIfOffensive(...texts: string[]): void {
  if (texts.some(isOffensive)) throw new Refusal('BAD_REQUEST', 'Choose words that anyone would be glad to read.');
}

export const ownCard = (authorId: string, id: string): SQL | undefined =>
  and(eq(madeCards.id, id), eq(madeCards.authorId, authorId));

/** Makes the card, or replaces it. Games and events keep the copy that they began with. */
export function saveCard(
  db: Database,
  authorId: string,
  { card, remixOf }: { card: MadeCard; remixOf?: string },
): Promise<void> {
  refuseIfOffensive(card.name, card.flavour);
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [authorId]);
    if ((await tx.update(madeCards).set({ card }).where(ownCard(authorId, card.id)).returning()).length > 0) return;
    if ((await tx.$count(madeCards, eq(madeCards.authorId, authorId))) >= MADE_LIMITS.cardsEach) {
      throw new Refusal('FORBIDDEN', `You can keep ${MADE_LIMITS.cardsEach} made cards. Delete one first.`);
    }
    const made = await tx
      .insert(madeCards)
      .values({ id: card.id, authorId, card, remixOf })
      .onConflictDoNothing()
      .returning();
    if (made.length === 0) throw new Refusal('FORBIDDEN', 'That card is another player’s. Remix it to make your own.');
  });
}

export async function deleteCard(db: Queries, authorId: string, id: string): Promise<void> {
  await db.delete(madeCards).where(ownCard(authorId, id));
}

export interface OwnCard {
  card: MadeCard;
  published: boolean;
  removed: boolean;
}

/** Newest first. */
export async function cardsBy(db: Queries, authorId: string): Promise<OwnCard[]> {
  const rows = await db
    .select()
    .from(madeCards)
    .where(eq(madeCards.authorId, authorId))
    .orderBy(desc(madeCards.createdAt), madeCards.id);
  return rows.map(({ card, publishedAt, removed }) => ({ card, published: publishedAt !== null, removed }));
}

/** For a moderator. */
export async function removeCard(db: Queries, id: string): Promise<void> {
  await db.update(madeCards).set({ removed: true, publishedAt: null }).where(eq(madeCards.id, id));
}
