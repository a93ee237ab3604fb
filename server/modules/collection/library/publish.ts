import { and, eq, ne } from 'drizzle-orm';
import { CURRENT_RULESET, usualSorcerer } from '@/engine';
import { deckCode } from '@/engine/collection';
import { lockActiveAccounts, offensiveWordIn, playerWithId } from '@/server/modules/account';
import { type Database, only, type Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { deckForPlay } from '../decks';
import { publishedDecks } from './tables';

const MOST_PUBLISHED = 10;

/** Publishing the same list again only renames it. */
export function publishDeck(db: Database, authorId: string, deckId: string): Promise<{ id: number; code: string }> {
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [authorId]);
    const { name, copies, sorcerer: named } = await deckForPlay(tx, authorId, deckId, 'open');
    // Beside their name, the list would tell which "Anonymous" they are.
    if ((await playerWithId(tx, authorId)).privateHistory)
      throw new Refusal(
        'FORBIDDEN',
        'history-private',
        'Your history is private, so your decks stay private too. Share a link instead.',
      );
    const word = offensiveWordIn(name);
    if (word)
      throw new Refusal('BAD_REQUEST', 'offensive-name', `Rename the deck first: its name has the word “${word}”.`);

    const cards = copies.map(({ card }) => card);
    const sorcerer = named ?? usualSorcerer(CURRENT_RULESET, cards);
    const code = deckCode(cards, sorcerer);
    if (
      (await tx.$count(publishedDecks, and(eq(publishedDecks.authorId, authorId), ne(publishedDecks.code, code)))) >=
      MOST_PUBLISHED
    )
      throw new Refusal(
        'FORBIDDEN',
        'too-many-published',
        `You can publish ${MOST_PUBLISHED} decks. Withdraw one first: on the decks page, choose “Published by me”.`,
        { most: MOST_PUBLISHED },
      );
    const stored = await tx
      .insert(publishedDecks)
      .values({ authorId, name, code, cards, sorcerer })
      .onConflictDoUpdate({ target: [publishedDecks.authorId, publishedDecks.code], set: { name } })
      .returning({ id: publishedDecks.id, code: publishedDecks.code });
    return only(stored);
  });
}

/** Withdraws an author's decks: all of them, one by its id, or those of one name. */
export async function withdrawDecks(
  db: Queries,
  authorId: string,
  { id, name }: { id?: number; name?: string } = {},
): Promise<void> {
  const chosen = and(
    id === undefined ? undefined : eq(publishedDecks.id, id),
    name === undefined ? undefined : eq(publishedDecks.name, name),
  );
  await db.delete(publishedDecks).where(and(eq(publishedDecks.authorId, authorId), chosen));
}

export async function exportPublished(
  db: Queries,
  authorId: string,
): Promise<{ name: string; code: string; publishedAt: string }[]> {
  const rows = await db
    .select()
    .from(publishedDecks)
    .where(eq(publishedDecks.authorId, authorId))
    .orderBy(publishedDecks.id);
  return rows.map(({ name, code, publishedAt }) => ({ name, code, publishedAt: publishedAt.toISOString() }));
}
