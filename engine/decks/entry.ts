import type { CardId } from '..';
import { quoted } from '../text';
import { cardNamed, nearestCard } from './names';

/** A card and its count. `bare` marks a count with no `x` beside it, which could also be a row's number. */
export interface Entry {
  kind: 'entry';
  card: CardId;
  count?: number;
  bare?: boolean;
}

export type Unreadable = { kind: 'unknown'; text: string } | { kind: 'unclear'; message: string };

/** No name with its count and notes is longer, and the patterns below are only quick on short text. */
const LONGEST_ENTRY = 200;

const NUMBERING = /^(?:no\.?\s*)?\d+\s*(?:\.(?!\d)|\))/i;
const BULLET = /^(?:[^\p{L}\p{N}([]*\s|o\s|\[[ x]?\])+/iu;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|<[^<>]*>/g;
const BRACKETED_COUNT = /^.\s*(?:[x×*]|qty:?|count:?)?\s*(\d+)\s*(?:[x×]|cop(?:y|ies))?\s*.$/i;
const COLLECTOR_NUMBER = /(?<=\p{L}[^()[\]]*[([]\p{L}[^()[\]]*[)\]])\s*#?\d+\s*$/u;
const LEADING_COUNT = /^[^\p{L}\p{N}]*?([x×]\s*)?(-?\d+(?:[.,]\d+)?)(.*)$/iu;
const TRAILING_COUNT = /^(.*?\D)(\d+(?:[.,]\d+)?)\s*(?:[x×]|cop(?:y|ies))?[^\p{L}\p{N}]*$/iu;

/** Reads one card, with whatever bullet, numbering, count and bracketed notes stand around its name. */
export function readEntry(text: string): Entry | Unreadable {
  if (text.length > LONGEST_ENTRY) return { kind: 'unknown', text };
  const item = text.trim().replace(BULLET, '').replace(NUMBERING, '').trim();
  const uncatalogued = /^\d/.test(item) ? item.replace(COLLECTOR_NUMBER, '') : item;
  const withoutNotes = uncatalogued.replace(BRACKETS, (note) => note.match(BRACKETED_COUNT)?.[1]?.concat(' ') ?? ' ');
  return withCount(withoutNotes.trim()) ?? withCount(item) ?? { kind: 'unknown', text };
}

function withCount(text: string): Entry | Unreadable | undefined {
  const named = cardNamed(text);
  if (named) return { kind: 'entry', card: named.id };

  const [, times, before, rest = ''] = LEADING_COUNT.exec(text) ?? [];
  // The `x` of a count is only taken off once the name has failed with it: a name may begin or end with that letter.
  const unmarked = rest.replace(/^\s*(?:[x×*]|cop(?:y|ies)(?: of)?)/i, '');
  const following = cardNamed(rest) ?? cardNamed(unmarked);
  if (before && following) return entryOf(following.id, before, !times && unmarked === rest);

  const [, start = '', after] = TRAILING_COUNT.exec(text) ?? [];
  const preceding = cardNamed(start) ?? cardNamed(start.replace(/x\s*$/i, ''));
  return after && preceding ? entryOf(preceding.id, after, false) : undefined;
}

function entryOf(card: CardId, number: string, bare: boolean): Entry | Unreadable {
  const count = readCount(number);
  return count === undefined ? notACount(number) : { kind: 'entry', card, count, bare };
}

/** A whole number as people and spreadsheets write it: `2`, `2x`, `x2`, `2.0`, `2,00`. */
export function readCount(text: string): number | undefined {
  const digits = /^['x×+]?\s?(\d+)(?:[.,]0{1,2})?(?:e\+?0+)?\s?[x×]?$/i.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Whether `numbers` run 1, 2, 3... or 0, 1, 2... */
export function countsUp(numbers: (number | undefined)[]): boolean {
  const start = numbers[0] === 0 ? 0 : 1;
  return numbers.every((number, i) => number === start + i);
}

export function notACount(text: string): Unreadable {
  return { kind: 'unclear', message: `${quoted(text)} is not a count: write a whole number.` };
}

export function explain(unreadable: Unreadable): { message: string; suggestion?: CardId } {
  if (unreadable.kind === 'unclear') return { message: unreadable.message };
  const nearest = nearestCard(unreadable.text);
  const hint = nearest ? ` The nearest card is ${nearest.name}.` : '';
  return { message: `${quoted(unreadable.text)} is not a card.${hint}`, suggestion: nearest?.id };
}
