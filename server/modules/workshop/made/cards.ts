import { and, desc, eq, type SQL } from 'drizzle-orm';
import { isEqual, MADE_LIMITS, type MadeCard } from '@/engine/made';
import { lockActiveAccounts } from '@/server/modules/account';
import type { Database, Queries, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { madeCards } from './tables';
import { whyCardIsPrivate } from './words';

export const ownCard = (authorId: string, id: string): SQL | undefined =>
  and(eq(madeCards.id, id), eq(madeCards.authorId, authorId));

interface CardSave {
  card: MadeCard;
  remixOf?: string;
  /** The version that this replaces, or 0 for a new card. Without it, whatever is there is replaced. */
  version?: number;
}

/** Makes the card, or replaces it. Games and tournaments keep the copy that they began with. */
export function saveCard(db: Database, authorId: string, save: CardSave): Promise<{ version: number }> {
  const { card, version } = save;
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [authorId]);
    const [stored] = await tx.select().from(madeCards).where(ownCard(authorId, card.id));
    if (!stored) return addCard(tx, authorId, save);
    if (isEqual(stored.card, card)) return { version: stored.version };
    if (version !== undefined && version !== stored.version)
      throw new Refusal('CONFLICT', 'card-changed', 'This card has been changed somewhere else.');
    const whyPrivate = stored.publishedAt && whyCardIsPrivate(card);
    if (whyPrivate)
      throw new Refusal(
        'BAD_REQUEST',
        'words-not-allowed',
        `${whyPrivate} Change that, or take it out of the gallery.`,
      );
    const next = { version: stored.version + 1 };
    await tx
      .update(madeCards)
      .set({ card, ...next })
      .where(eq(madeCards.id, card.id));
    return next;
  });
}

async function addCard(
  tx: Transaction,
  authorId: string,
  { card, remixOf, version }: CardSave,
): Promise<{ version: number }> {
  if (version) throw new Refusal('NOT_FOUND', 'card-deleted', 'This card has been deleted somewhere else.');
  if ((await tx.$count(madeCards, eq(madeCards.authorId, authorId))) >= MADE_LIMITS.cardsEach) {
    throw new Refusal(
      'FORBIDDEN',
      'too-many-cards',
      `You can keep ${MADE_LIMITS.cardsEach} made cards. Delete one first.`,
      { most: MADE_LIMITS.cardsEach },
    );
  }
  const [made] = await tx
    .insert(madeCards)
    .values({ id: card.id, authorId, card, remixOf })
    .onConflictDoNothing()
    .returning({ version: madeCards.version });
  if (!made)
    throw new Refusal('FORBIDDEN', 'not-your-card', 'That card is another player’s. Remix it to make your own.');
  return made;
}

export async function deleteCard(db: Queries, authorId: string, id: string): Promise<void> {
  await db.delete(madeCards).where(ownCard(authorId, id));
}

export interface OwnCard {
  card: MadeCard;
  version: number;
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
  return rows.map(({ card, version, publishedAt, removed }) => ({
    card,
    version,
    published: publishedAt !== null,
    removed,
  }));
}

/** For a moderator. */
export async function removeCard(db: Queries, id: string): Promise<void> {
  await db.update(madeCards).set({ removed: true, publishedAt: null }).where(eq(madeCards.id, id));
}
