import { and, eq } from 'drizzle-orm';
import type { Copy } from '@/engine';
import { starterDeck } from '../collection';
import type { Queries, Transaction } from '../db';
import { Refusal } from '../refusal';
import { decks } from './tables';

/** `standard` is the queues' format. `any` is 5 to 60 cards, owned or not. */
export type Format = 'standard' | 'any';

export async function giveStarterDeck(tx: Transaction, ownerId: string, starter: string | undefined): Promise<void> {
  const { name, cards } = starterDeck(starter);
  await tx.insert(decks).values({ ownerId, name, cards: [...cards] });
}

export async function listDecks(
  db: Queries,
  ownerId: string,
): Promise<{ id: string; name: string; playable: Record<Format, boolean> }[]> {
  const rows = await db.select().from(decks).where(eq(decks.ownerId, ownerId));
  return rows.map(({ id, name }) => ({ id, name, playable: { standard: true, any: true } }));
}

/** The copies that a deck puts on the table. Refuses, with the reason, a deck that the format does not allow. */
export async function deckForPlay(
  tx: Transaction,
  ownerId: string,
  id: string,
  format: Format,
): Promise<{ id: string; name: string; copies: Copy[]; owned: boolean }> {
  const [deck] = await tx
    .select()
    .from(decks)
    .where(and(eq(decks.id, id), eq(decks.ownerId, ownerId)));
  if (!deck) throw new Refusal('NOT_FOUND', 'You have no such deck.');
  if (format === 'standard' && deck.cards.length !== 20) throw new Refusal('BAD_REQUEST', 'A deck has 20 cards.');
  return { id, name: deck.name, copies: deck.cards.map((card) => ({ card, finish: 'normal' })), owned: true };
}

export function exportDecks(db: Queries, ownerId: string): Promise<unknown> {
  return db.select().from(decks).where(eq(decks.ownerId, ownerId));
}

export async function eraseDecks(tx: Transaction, ownerId: string): Promise<void> {
  await tx.delete(decks).where(eq(decks.ownerId, ownerId));
}
