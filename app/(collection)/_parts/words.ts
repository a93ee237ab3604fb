import { FINISH_NAMES } from '@/app/_kit/card/card-label';
import type { OwnedCopy } from '@/server/modules/collection';

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** What tells one copy of a card from another, such as "Foil #12". */
export function printOf({ finish, serial }: Pick<OwnedCopy, 'finish' | 'serial'>): string {
  return finish === 'normal' ? `#${serial}` : `${FINISH_NAMES[finish]} #${serial}`;
}

/** Such as 3 Sep 2026. It is the site's day, in UTC, so that the server and the browser draw the same. */
export function dateOf(time: string): string {
  return new Date(time).toUTCString().slice(5, 16).replace(/^0/, '');
}

const MAKINGS = { starter: 'Given to', pack: 'Opened by', craft: 'Crafted by', prize: 'Won by' };

export function provenanceOf({ origin, openedBy, openedAt }: OwnedCopy): string {
  return `${MAKINGS[origin]} ${openedBy} on ${dateOf(openedAt)}`;
}
