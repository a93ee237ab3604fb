import { eq } from 'drizzle-orm';
import { STARTER_DECKS } from '@/engine';
import type { Queries, Transaction } from '../db';
import { Refusal } from '../refusal';
import { copies } from './tables';

export function starterDeck(id: string | undefined): (typeof STARTER_DECKS)[number] {
  const starter = STARTER_DECKS.find((deck) => deck.id === (id ?? deck.id));
  if (!starter) throw new Refusal('BAD_REQUEST', 'There is no such starter deck.');
  return starter;
}

export async function welcome(tx: Transaction, ownerId: string, starter: string | undefined): Promise<void> {
  await tx.insert(copies).values(starterDeck(starter).cards.map((card) => ({ ownerId, card })));
}

export function exportCollection(db: Queries, accountId: string): Promise<unknown> {
  return db.select().from(copies).where(eq(copies.ownerId, accountId));
}
