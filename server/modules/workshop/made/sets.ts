import { and, desc, eq, inArray, not } from 'drizzle-orm';
import type { CardId, Copy } from '@/engine';
import { choiceFault, deckWith, MADE_LIMITS, type MadeSet, rulesetWith } from '@/engine/made';
import { accounts, lockActiveAccounts } from '@/server/modules/account';
import type { Database, Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { madeCards, madeSets } from './tables';
import { whySetIsPrivate } from './words';

export type OwnSet = Pick<typeof madeSets.$inferSelect, 'id' | 'name' | 'cardIds'>;

const ownSet = (authorId: string, id: string) => and(eq(madeSets.id, id), eq(madeSets.authorId, authorId));

/** Makes the set, or replaces it. */
export function saveSet(db: Database, authorId: string, set: OwnSet): Promise<void> {
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [authorId]);
    const owned = await tx.$count(madeCards, and(eq(madeCards.authorId, authorId), inArray(madeCards.id, set.cardIds)));
    if (owned < set.cardIds.length)
      throw new Refusal('BAD_REQUEST', 'invalid-set', 'A set holds your own saved cards, each once.');
    if ((await tx.update(madeSets).set(set).where(ownSet(authorId, set.id)).returning()).length > 0) return;
    if ((await setsBy(tx, authorId)).length >= MADE_LIMITS.setsEach) {
      throw new Refusal('FORBIDDEN', 'too-many-sets', `You can keep ${MADE_LIMITS.setsEach} sets. Delete one first.`, {
        most: MADE_LIMITS.setsEach,
      });
    }
    const made = await tx
      .insert(madeSets)
      .values({ ...set, authorId })
      .onConflictDoNothing()
      .returning();
    if (made.length === 0) throw new Refusal('FORBIDDEN', 'not-your-set', 'That set is another player’s.');
  });
}

export async function deleteSet(db: Queries, authorId: string, id: string): Promise<void> {
  await db.delete(madeSets).where(ownSet(authorId, id));
}

/** Newest first. */
export function setsBy(db: Queries, authorId: string): Promise<OwnSet[]> {
  const { id, name, cardIds, createdAt } = madeSets;
  return db
    .select({ id, name, cardIds })
    .from(madeSets)
    .where(eq(madeSets.authorId, authorId))
    .orderBy(desc(createdAt), id);
}

const noSuchSet = (): Refusal =>
  new Refusal('NOT_FOUND', 'no-such-set', 'There is no such set. Its author may have deleted it.');

/** Anyone who has a set's link may see it, and play with it, unless its words keep it private. */
export async function showSet(
  db: Queries,
  id: string,
  readerId?: string,
): Promise<MadeSet & { author: string; whyPrivate: string | null }> {
  const [found] = await db
    .select({ set: madeSets, author: accounts.name })
    .from(madeSets)
    .innerJoin(accounts, and(eq(accounts.id, madeSets.authorId), eq(accounts.status, 'active')))
    .where(eq(madeSets.id, id));
  if (!found) throw noSuchSet();
  const { name, cardIds, authorId } = found.set;
  const rows = await db
    .select({ card: madeCards.card })
    .from(madeCards)
    .where(and(inArray(madeCards.id, cardIds), eq(madeCards.authorId, authorId), not(madeCards.removed)));
  const cards = rows.map(({ card }) => card).sort((a, b) => a.cost - b.cost || a.name.localeCompare(b.name, 'en'));
  const whyPrivate = whySetIsPrivate({ name, cards });
  if (whyPrivate && readerId !== authorId) throw noSuchSet();
  return { name, author: found.author, cards, whyPrivate };
}

/** A copy of a set as it is now, for a challenge or a tournament to keep. */
export async function setForPlay(db: Queries, id: string, readerId?: string): Promise<MadeSet> {
  const { name, cards, whyPrivate } = await showSet(db, id, readerId);
  if (whyPrivate) throw new Refusal('BAD_REQUEST', 'words-not-allowed', whyPrivate);
  if (cards.length === 0) throw new Refusal('BAD_REQUEST', 'empty-set', 'That set has no cards.');
  return { name, cards };
}

/** A deck's copies, with the cards that its player has chosen from the set in place of some. */
export function copiesWith(set: MadeSet | null, copies: Copy[], chosen: readonly CardId[]): Copy[] {
  if (chosen.length === 0) return copies;
  const ruleset = rulesetWith(set?.cards);
  const fault = choiceFault(ruleset, chosen);
  if (fault) throw new Refusal('BAD_REQUEST', 'invalid-made-cards', fault);
  const left = [...copies];
  const copyOf = (card: CardId): Copy => {
    const at = left.findIndex((copy) => copy.card === card);
    return (at >= 0 && left.splice(at, 1)[0]) || { card, finish: 'normal' };
  };
  return deckWith(
    ruleset,
    copies.map(({ card }) => card),
    chosen,
  ).map(copyOf);
}
