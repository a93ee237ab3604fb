import { copiesIn, type Item, leadingCount, readEntry } from './entry';
import type { DeckRow } from './rows';

/** The sizes of a whole deck, here and in Magic, and of the largest sideboard. */
const WHOLE_DECKS = [20, 40, 60];
const LARGEST_SIDEBOARD = 15;

const itemsOf = (rows: DeckRow[]): Item[] => rows.flatMap((row) => row.items);
const followsGap = (row: DeckRow, above: DeckRow | undefined): boolean => row.number > (above?.number ?? 0) + 1;

/** The rows, with each item that stands in a sideboard or the like marked as outside the deck. */
export function inSections(rows: DeckRow[]): DeckRow[] {
  const placed = underHeadings(withUnnamedSideboard(rows));
  const [first, ...others] = rows;
  // A deck may be called "Tokens", and its file then starts with that as a comment.
  const mayBeTitle = first?.heading?.kind === 'outside' && !/board/i.test(first.text) && first.items.length === 0;
  return mayBeTitle && itemsOf(placed).every((item) => item.outside) ? [first, ...underHeadings(others)] : placed;
}

function underHeadings(rows: DeckRow[]): DeckRow[] {
  let part: { name: string; hasCards: boolean; hasGroups: boolean; commentedOut?: boolean } | undefined;
  return rows.map((row, i) => {
    const { heading } = row;
    if (heading?.kind === 'outside') part = { name: heading.name, hasCards: false, hasGroups: false };
    else if (heading?.kind === 'main') part = undefined;
    else if (heading && part) {
      // A sideboard that starts with a group is sorted into groups. Otherwise a group after a gap is the deck's again.
      part.hasGroups ||= !part.hasCards;
      if (!part.hasGroups && followsGap(row, rows[i - 1])) part = undefined;
    }
    // A sideboard that is commented out, heading and all, ends at the next gap.
    if (part?.commentedOut && !part.hasCards && followsGap(row, rows[i - 1])) part = undefined;
    if (!part) return row;
    part.commentedOut ||= row.comment !== undefined && readEntry(row.comment).kind === 'entry';
    part.hasCards ||= row.items.length > 0;
    const { name } = part;
    return { ...row, items: row.items.map((item) => ({ ...item, outside: item.outside ?? name })) };
  });
}

/**
 * MTGO parts its sideboard from the deck with nothing but a blank line. People also part minions from spells that way,
 * so it counts only as the one gap in a list of counted cards, after exactly a whole deck.
 */
function withUnnamedSideboard(rows: DeckRow[]): DeckRow[] {
  const isCounted = (row: DeckRow): boolean => row.items.length === 1 && leadingCount(row.text) !== undefined;
  const list = rows.slice(rows.findIndex(isCounted));
  const gaps = list.filter((row, i) => i > 0 && followsGap(row, list[i - 1]));
  const [start] = gaps;
  if (!start || gaps.length > 1 || !list.every(isCounted)) return rows;
  const at = list.indexOf(start);
  const fits =
    WHOLE_DECKS.includes(copiesIn(itemsOf(list.slice(0, at)))) &&
    copiesIn(itemsOf(list.slice(at))) <= LARGEST_SIDEBOARD;
  const heading = { kind: 'outside', name: 'sideboard, after the blank line' } as const;
  return fits ? rows.map((row) => (row === start ? { ...row, heading } : row)) : rows;
}
