import { isDeepStrictEqual } from 'node:util';
import { and, eq, sql } from 'drizzle-orm';
import { CURRENT_RULESET, type CardId, type Recipe, type School } from '@/engine';
import { readDeckOrCode } from '@/engine/collection';
import { countCards, type DeckProblem } from '@/engine/decks';
import { lockActiveAccounts } from '@/server/modules/account';
import { type Database, only, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { announceDecksChanged, type CollectionServices } from '../cards';
import { type Deck, deckOf } from './read';
import { decks } from './tables';

export const MOST_DECKS = 50;

interface NewDeck {
  /** With a request id, repeating the request makes no second deck. */
  requestId?: string;
  name: string;
}

/** A gift does not count against the limit on decks. One that the player has under that name is not given again. */
export async function giveDeck(tx: Transaction, ownerId: string, { name, cards }: Recipe): Promise<void> {
  const same = and(eq(decks.ownerId, ownerId), eq(decks.name, name), eq(decks.cards, [...cards]));
  if ((await tx.$count(decks, same)) > 0) return;
  // Decks that are given together keep their order.
  await tx.insert(decks).values({ ownerId, name, cards: [...cards], createdAt: sql`clock_timestamp()` });
}

/** A guest is lent every starter deck. As a member they own one, and keep only those others that they have put to use. */
export async function takeBackLentDecks(tx: Transaction, ownerId: string): Promise<void> {
  await tx.execute(sql`delete from decks where owner_id = ${ownerId} and id not in (
    select deck_id from seats where account_id = ${ownerId} and deck_id is not null
    union select deck_id from challenges where challenger_id = ${ownerId}
    union select deck_id from event_entries where account_id = ${ownerId} and deck_id is not null
  )`);
}

export function createDeck(
  db: Database,
  ownerId: string,
  deck: NewDeck & { cards: CardId[]; sorcerer?: School | null },
): Promise<{ id: string }> {
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [ownerId]);
    const mine = await tx
      .select({ id: decks.id, requestId: decks.requestId })
      .from(decks)
      .where(eq(decks.ownerId, ownerId));
    const earlier = mine.find(({ requestId }) => requestId === deck.requestId);
    if (earlier) return { id: earlier.id };
    if (mine.length >= MOST_DECKS)
      throw new Refusal('FORBIDDEN', 'too-many-decks', `You can keep ${MOST_DECKS} decks. Delete one first.`, {
        most: MOST_DECKS,
      });
    return only(
      await tx
        .insert(decks)
        .values({ ...deck, ownerId })
        .returning({ id: decks.id }),
    );
  });
}

/** Refuses a save made from an older version, unless it would change nothing. One that leaves out the sorcerer keeps it. */
export async function saveDeck(
  services: CollectionServices,
  ownerId: string,
  { id, name, cards, version, ...named }: Omit<Deck, 'sorcerer'> & Partial<Deck>,
): Promise<{ version: number }> {
  const saved = await services.db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [ownerId]);
    const stored = await deckOf(tx, ownerId, id);
    const { sorcerer = stored.sorcerer } = named;
    if (stored.name === name && stored.sorcerer === sorcerer && isDeepStrictEqual(stored.cards, cards))
      return { version: stored.version };
    if (stored.version !== version)
      throw new Refusal('CONFLICT', 'deck-changed', 'This deck has been changed somewhere else.');
    await tx
      .update(decks)
      .set({ name, cards, sorcerer, version: version + 1 })
      .where(eq(decks.id, id));
    return { version: version + 1 };
  });
  await announceDecksChanged(services, { accountId: ownerId, editing: true });
  return saved;
}

export async function deleteDeck(services: CollectionServices, ownerId: string, id: string): Promise<void> {
  await services.db.delete(decks).where(and(eq(decks.id, id), eq(decks.ownerId, ownerId)));
  await announceDecksChanged(services, { accountId: ownerId });
}

/** For a moderator, when the name offends. */
export async function removeDeckName(tx: Transaction, ownerId: string, name: string): Promise<void> {
  await tx
    .update(decks)
    .set({ name: 'A deck', version: sql`${decks.version} + 1` })
    .where(and(eq(decks.ownerId, ownerId), eq(decks.name, name)));
}

export async function eraseDecks(tx: Transaction, ownerId: string): Promise<void> {
  await tx.delete(decks).where(eq(decks.ownerId, ownerId));
}

/** Saves whatever can be read of a list or a code, and reports the lines that can't. */
export async function importDeck(
  db: Database,
  ownerId: string,
  { text, ...deck }: NewDeck & { text: string },
): Promise<{ id: string; cards: { id: CardId; name: string; count: number }[]; problems: DeckProblem[] }> {
  const { cards, sorcerer, problems } = readDeckOrCode(text);
  const whole = problems.find(({ line }) => line === 0);
  if (whole) throw new Refusal('BAD_REQUEST', 'unreadable-deck', whole.message);
  const { id } = await createDeck(db, ownerId, { ...deck, cards, sorcerer });
  return {
    id,
    problems,
    cards: countCards(cards).map(({ card: id, count }) => ({ id, name: CURRENT_RULESET.card(id).name, count })),
  };
}
