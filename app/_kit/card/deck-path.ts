import type { CardId } from '@/engine';
import { deckCode } from '@/engine/collection';

/** A page that shows a deck to anyone, and offers to save it. */
export function sharedDeckPath(cards: readonly CardId[], name?: string): string {
  return `/decks/shared/${deckCode(cards)}${name ? `?${new URLSearchParams({ name })}` : ''}`;
}
