import { sharedDeckPath } from '@/app/_kit/card/deck-path';
import { type Deal, HIDDEN } from '@/engine';
import { ANY_DECK_SIZE, EVERY_CARD, fillDeck } from '@/engine/collection';

/**
 * The page that offers a game against a deck from a replay. Of a private one it takes only the cards that the replay shows, and
 * fills in the rest. Null for a deck with cards that the site lacks, such as made ones.
 */
export function againstPath({ cards: dealt, sorcerer }: Deal, deckName?: string | null): string | null {
  const shown = dealt.map(({ card }) => card).filter((card) => card !== HIDDEN.id);
  const whole = shown.length === dealt.length;
  if (dealt.length < ANY_DECK_SIZE.least || !shown.every((card) => EVERY_CARD.has(card))) return null;
  const cards = whole ? shown : fillDeck(shown, EVERY_CARD, sorcerer);
  return `${sharedDeckPath({ name: deckName ?? 'Their deck', cards, sorcerer })}&against=${whole ? '1' : 'guess'}`;
}
