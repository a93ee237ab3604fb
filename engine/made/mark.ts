import type { CardId } from '../cards/definition';

/** No built-in card's id begins so. */
const PREFIX = 'made-';

/** `key` is up to 32 small letters and digits. */
export function madeId(key: string | number): CardId {
  return `${PREFIX}${key}`;
}

/** Whether a player made the card. */
export function isMade(id: CardId): boolean {
  return id.startsWith(PREFIX);
}
