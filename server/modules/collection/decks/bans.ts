import { eq } from 'drizzle-orm';
import { type CardDefinition, type CardId, CURRENT_RULESET } from '@/engine';
import { quoted } from '@/engine/text';
import type { Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { announceDecksChanged, type CollectionServices } from '../cards';
import { bannedCards } from './tables';

/** The cards that the host has banned from the queues. */
export async function listBans(db: Queries): Promise<CardId[]> {
  return (await db.select().from(bannedCards).orderBy(bannedCards.card)).map(({ card }) => card);
}

/** Bans a card from Standard, or lets it back. Games in progress go on. */
export async function setCardBanned(
  services: CollectionServices,
  name: string,
  banned: boolean,
): Promise<CardDefinition> {
  const { db } = services;
  const card = CURRENT_RULESET.findCard(name);
  if (!card) throw new Refusal('NOT_FOUND', 'no-such-card', `There is no card called ${quoted(name)}.`, { name });
  if (banned) {
    await db.insert(bannedCards).values({ card: card.id }).onConflictDoNothing();
    await announceDecksChanged(services, {});
  } else {
    await db.delete(bannedCards).where(eq(bannedCards.card, card.id));
  }
  return card;
}
