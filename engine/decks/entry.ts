import type { CardId } from '..';
import { quoted } from '../text';
import { cardNamed } from './names';
import { withoutPrinting } from './printing';

/** A card and its count. `bare` marks a count with no `x` beside it, which could also be a row's number. */
export interface DeckEntry {
  kind: 'entry';
  card: CardId;
  count?: number;
  bare?: boolean;
}

export type Unreadable = { kind: 'unknown'; text: string } | { kind: 'unclear'; message: string };

/** `outside` names the part of the list, such as "sideboard", that keeps an item out of the deck. */
export type Item = (DeckEntry | Unreadable) & { outside?: string };

/** No name with its count and notes is longer, and the patterns for entries and headings are only quick on short text. */
export const LONGEST_ENTRY = 200;

const NUMBERING = /^(?:no\.? ?)?\d+ ?(?:\\?\.(?!\d)|\))/i;
const BULLET = /^(?:[^\p{L}\p{N}([ ]* |o |\[[ x]?\])+/iu;
const LEADING_COUNT = /^[^\p{L}\p{N}]*?([x×] ?)?(-?\d+(?:[.,]\d+)?)(.*)$/iu;
const TRAILING_COUNT = /^(.*?\D)(\d+(?:[.,]\d+)?) ?(?:[x×]|cop(?:y|ies))?[^\p{L}\p{N}]*$/iu;

const spaced = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

/** Reads one card, with whatever bullet, numbering, count, printing and notes stand around its name. */
export function readEntry(text: string): DeckEntry | Unreadable {
  const item = spaced(text);
  if (item.length > LONGEST_ENTRY) return { kind: 'unknown', text };
  const unlisted = item.replace(BULLET, '').replace(NUMBERING, '').trim();
  const asWritten = withCount(unlisted);
  if (asWritten) return asWritten;
  const plain = spaced(withoutPrinting(unlisted));
  return (plain === unlisted ? undefined : withCount(plain)) ?? { kind: 'unknown', text };
}

function withCount(text: string): DeckEntry | Unreadable | undefined {
  const named = cardNamed(text);
  if (named) return { kind: 'entry', card: named.id };

  const [, times, before, rest = ''] = LEADING_COUNT.exec(text) ?? [];
  // The `x` of a count is only taken off once the name has failed with it: a name may begin or end with that letter.
  const unmarked = rest.replace(/^ ?(?:[x×*]|cop(?:y|ies)(?: of)?)/i, '');
  const following = before && (cardNamed(rest) ?? cardNamed(unmarked));
  if (following) return entryOf(following.id, before, !times && unmarked === rest);

  const [, start = '', after] = TRAILING_COUNT.exec(text) ?? [];
  const preceding = after && (cardNamed(start) ?? cardNamed(start.replace(/x ?$/i, '')));
  return preceding ? entryOf(preceding.id, after, false) : undefined;
}

function entryOf(card: CardId, number: string, bare: boolean): DeckEntry | Unreadable {
  const count = readCount(number);
  return count === undefined ? notACount(number) : { kind: 'entry', card, count, bare };
}

/** A whole number as people and spreadsheets write it: `2`, `2x`, `x2`, `2.0`, `2,00`. */
export function readCount(text: string): number | undefined {
  const digits = /^[*`]{0,2}['x×+=]?\s?(\d+)(?:[.,]0{1,2})?(?:e\+?0+)?\s?[x×]?[*`]{0,2}$/i.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The count that `text` starts with, whether or not a card follows. */
export function leadingCount(text: string): number | undefined {
  const digits = /^[\W_]{0,9}x?(\d{1,3})[x×]?\s/i.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** How many cards the writer meant by some items, those that could not be read included. */
export function copiesIn(items: readonly Item[]): number {
  const copies = items.map((item) =>
    item.kind === 'entry' ? item.count : item.kind === 'unknown' ? leadingCount(item.text) : undefined,
  );
  return copies.reduce<number>((sum, count) => sum + (count ?? 1), 0);
}

/** Whether `numbers` run 1, 2, 3... or 0, 1, 2... */
export function countsUp(numbers: (number | undefined)[]): boolean {
  const start = numbers[0] === 0 ? 0 : 1;
  return numbers.every((number, i) => number === start + i);
}

export function notACount(text: string): Unreadable {
  return { kind: 'unclear', message: `${quoted(text)} is not a count: write a whole number.` };
}
