import { sharedDeckPath } from '@/app/_kit/card/deck-path';
import { CURRENT_RULESET, type Deal, HIDDEN, usualSorcerer } from '@/engine';
import { ANY_DECK_SIZE, EVERY_CARD, guessDeck } from '@/engine/collection';

/**
 * The page that offers a game against a deck from a replay. Of a private one it takes only the cards that the replay shows, and
 * fills in the rest. Null for a deck with cards that the site lacks, such as made ones.
 */
export function againstPath({ cards: dealt, sorcerer }: Deal, deckName?: string | null): string | null {
  const shown = dealt.map(({ card }) => card).filter((card) => card !== HIDDEN.id);
  const whole = shown.length === dealt.length;
  if (dealt.length < ANY_DECK_SIZE.least || !shown.every((card) => EVERY_CARD.has(card))) return null;
  const cards = whole ? shown : guessDeck(shown, sorcerer ?? usualSorcerer(CURRENT_RULESET, shown));
  const name = whole ? (deckName ?? 'Their deck') : 'A guess at their deck';
  return `${sharedDeckPath({ name, cards, sorcerer })}&against=${whole ? '1' : 'guess'}`;
}
