import { CARDS, SETS } from '..';
import { misspeltCard, nameKey } from './names';

const GROUPS = [
  ...CARDS.flatMap((card) => [card.type, card.rarity]),
  ...SETS.map((set) => nameKey(set.name)),
  ...['creature', 'legendaries', 'other', 'main', 'mainboard', 'deck', 'decklist', 'list', 'card', 'name', 'about'],
  ...['total', 'subtotal', 'grand', 'sum', 'count', 'cost', 'magic', 'mana', 'drop', 'and', 'set', 'page', 'of', 'end'],
];
const SECTION = new RegExp(`^(?:(?:${[...new Set(GROUPS)].join('|')})s?){1,4}$`);
const TITLE_LABEL = /^\W*(?:deck\s*name|deck|title|name)\s*[:=]\s*(?=\S)/i;
const OTHER_LABEL = /^\W*(?:(?:author|by|format|date|version|source|notes?|description)\s*[:=]|sep=|https?:\/\/)/i;
const DECORATED = /^(?:[=~_*-]{2}.*|\[.*\]|.*:|.*\(\d+ cards\))$/i;

export const isBlank = (text: string): boolean => !/[\p{L}\p{N}\uFFFD]/u.test(text);

/** Whether a line that holds no card only arranges or describes the list: `Minions (12)`, `== Late game ==`. */
export function isHeading(text: string): boolean {
  if (SECTION.test(nameKey(text).replace(/\d+x?/g, ''))) return true;
  const labelled = TITLE_LABEL.test(text) || OTHER_LABEL.test(text);
  return (labelled || DECORATED.test(text.trim())) && !misspeltCard(text.replace(TITLE_LABEL, ''));
}

export function isSideboard(text: string): boolean {
  return /^(?:side|maybe)(?:board|deck)\d*$/.test(nameKey(text));
}

export function labelledTitle(text: string): string | undefined {
  return TITLE_LABEL.test(text) ? text.replace(TITLE_LABEL, '') : undefined;
}

/** Whether a line says of itself that it names a deck. */
export function mentionsDeck(text: string): boolean {
  return /\b(?:deck|decklist|list|sorcery)\b/i.test(text);
}
