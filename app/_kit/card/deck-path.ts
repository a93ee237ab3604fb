import type { CardId, School } from '@/engine';
import { deckCode } from '@/engine/collection';

export interface SharedList {
  name?: string;
  cards: readonly CardId[];
  sorcerer?: School | null;
}

/** A page that shows a deck to anyone, and offers to save it. */
export function sharedDeckPath({ name, cards, sorcerer }: SharedList): string {
  return `/decks/shared/${deckCode(cards, sorcerer)}${name ? `?${new URLSearchParams({ name })}` : ''}`;
}
