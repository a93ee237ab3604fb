import type { CardId, School } from '../cards/definition';
import { capitalised } from '../cards/names';
import { CURRENT_RULESET } from '../rulesets';
import { printable } from '../text';

/** A deck as text: a name on each line, in order, under its title as a comment, and its sorcerer if it names one. */
export function writeDeck(cards: readonly CardId[], title?: string, sorcerer?: School | null): string {
  // Where no line holds a card, one after `#` could be taken for it.
  const marker = cards.length > 0 ? '#' : '//';
  const heading = title ? [`${marker} ${printable(title.replace(/\/\*|<!--/g, ' '), 200)}`] : [];
  const named = sorcerer ? [`Sorcerer: ${capitalised(sorcerer)}`] : [];
  return [...heading, ...named, ...cards.map((id) => CURRENT_RULESET.card(id).name)]
    .map((line) => `${line}\n`)
    .join('');
}

/** Each different card with its number of copies, in order of first appearance. */
export function countCards(cards: readonly CardId[]): { card: CardId; count: number }[] {
  const counts = new Map<CardId, number>();
  for (const id of cards) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].map(([id, count]) => ({ card: id, count }));
}
