import { and, desc, eq, isNotNull, not, or, type SQL, sql } from 'drizzle-orm';
import type { MadeCard } from '@/engine/made';
import { accounts, blockedEitherWay, lockActiveAccounts } from '@/server/modules/account';
import type { Database, Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { siteSettingsOf, type SiteSettingsServices } from '@/server/platform/site-settings';
import { ownCard } from './cards';
import { cardLikes, madeCards } from './tables';
import { whyCardIsPrivate } from './words';

const PAGE = 24;
const LIKES = sql<number>`(select count(*)::integer from card_likes where card_id = ${madeCards.id})`;
const isPublished = isNotNull(madeCards.publishedAt);

export interface ShownCard {
  card: MadeCard;
  author: string;
  mine: boolean;
  published: boolean;
  likes: number;
  liked: boolean;
}

/** The cards that a reader may see, among those in `where`. */
function selectCards(db: Queries, readerId: string | undefined, where: SQL | undefined) {
  const mine = sql<boolean>`${madeCards.authorId} is not distinct from ${readerId ?? null}`;
  const liked = sql<boolean>`exists (select from card_likes where card_id = ${madeCards.id} and account_id = ${readerId ?? null})`;
  const shown = {
    card: madeCards.card,
    author: accounts.name,
    mine,
    published: sql<boolean>`${isPublished}`,
    likes: LIKES,
    liked,
  };
  return db
    .select({ shown, authorId: madeCards.authorId, remixOf: madeCards.remixOf })
    .from(madeCards)
    .innerJoin(accounts, and(eq(accounts.id, madeCards.authorId), eq(accounts.status, 'active')))
    .where(and(where, or(mine, not(madeCards.removed))));
}

export async function findCard(
  db: Queries,
  readerId: string | undefined,
  id: string,
): Promise<Awaited<ReturnType<typeof selectCards>>[number]> {
  const [found] = await selectCards(db, readerId, eq(madeCards.id, id));
  if (!found || (!found.shown.mine && whyCardIsPrivate(found.shown.card)))
    throw new Refusal('NOT_FOUND', 'no-such-card', 'There is no such card. Its author may have deleted it.');
  return found;
}

export interface Credit {
  name: string;
  author: string;
  /** The card's id, or null unless it is in the gallery: the id is a link, which only its author may give out. */
  id: string | null;
}

/** Anyone who has a card's link may see it, unless its words keep it private. */
export async function showCard(
  db: Queries,
  readerId: string | undefined,
  id: string,
): Promise<ShownCard & { credit: Credit | null; whyPrivate: string | null }> {
  const { shown, remixOf } = await findCard(db, readerId, id);
  const [source] = remixOf ? await selectCards(db, undefined, eq(madeCards.id, remixOf)) : [];
  const whyPrivate = whyCardIsPrivate(shown.card);
  if (!source || whyCardIsPrivate(source.shown.card)) return { ...shown, whyPrivate, credit: null };
  const { card, author, published } = source.shown;
  return { ...shown, whyPrivate, credit: { name: card.name, author, id: published ? card.id : null } };
}

async function refuseIfClosed(services: SiteSettingsServices): Promise<void> {
  if (!(await siteSettingsOf(services)).gallery)
    throw new Refusal('FORBIDDEN', 'gallery-closed', 'The host has closed the gallery.');
}

export async function galleryPage(
  services: SiteSettingsServices,
  readerId: string | undefined,
  { order, cursor }: { order: 'liked' | 'new'; cursor?: number | null },
): Promise<{ cards: ShownCard[]; nextCursor: number | null }> {
  await refuseIfClosed(services);
  const unblocked = readerId ? not(blockedEitherWay(madeCards.authorId, readerId)) : undefined;
  const rows = await selectCards(services.db, readerId, and(isPublished, unblocked))
    .orderBy(...(order === 'liked' ? [desc(LIKES)] : []), desc(madeCards.publishedAt), madeCards.id)
    .offset(cursor ?? 0)
    .limit(PAGE + 1);
  return {
    cards: rows.slice(0, PAGE).map(({ shown }) => shown),
    nextCursor: rows.length > PAGE ? (cursor ?? 0) + PAGE : null,
  };
}

export async function publishCard(
  services: SiteSettingsServices,
  authorId: string,
  id: string,
  published: boolean,
): Promise<void> {
  if (published) await refuseIfClosed(services);
  await services.db.transaction(async (tx) => {
    // Lock the account, so that a save cannot change the card's words between their check and publishing.
    await lockActiveAccounts(tx, [authorId]);
    const [changed] = await tx
      .update(madeCards)
      .set({ publishedAt: published ? sql`coalesce(${madeCards.publishedAt}, now())` : null })
      .where(and(ownCard(authorId, id), not(madeCards.removed)))
      .returning({ card: madeCards.card });
    if (!changed)
      throw new Refusal('NOT_FOUND', 'no-such-card', 'You have no such card, or a moderator has removed it.');
    const whyPrivate = published && whyCardIsPrivate(changed.card);
    if (whyPrivate) throw new Refusal('BAD_REQUEST', 'words-not-allowed', whyPrivate);
  });
}

export function likeCard(db: Database, accountId: string, id: string, liked: boolean): Promise<void> {
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    await tx.select({ id: madeCards.id }).from(madeCards).where(eq(madeCards.id, id)).for('key share');
    const { mine, published } = (await findCard(tx, accountId, id)).shown;
    await tx.delete(cardLikes).where(and(eq(cardLikes.cardId, id), eq(cardLikes.accountId, accountId)));
    if (!liked) return;
    if (mine || !published)
      throw new Refusal('FORBIDDEN', 'cannot-like', 'You can like other players’ cards in the gallery.');
    await tx.insert(cardLikes).values({ cardId: id, accountId });
  });
}
