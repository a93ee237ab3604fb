import { CURRENT_RULESET, type CardId } from '..';
import { counted, printable, quoted } from '../text';
import { copiesIn, type Item, LONGEST_ENTRY } from './entry';
import { nearestCard } from './names';
import { type DeckRow, STRUCK_OUT } from './rows';

/** Finding the nearest card is the reader's dearest step, and nobody mends more lines than this in one go. */
const MOST_SUGGESTIONS = 100;
const MOST_NAMED = 8;
const NOT_UNICODE = 'A character here was not saved as Unicode. Save the file as UTF-8.';

export interface DeckProblem {
  /** Counted from 1. It is 0 when the text is refused as a whole. */
  line: number;
  message: string;
  /** What could not be read, as it was written, for a player to mend. */
  text?: string;
  /** The nearest card, when the problem is an unknown name. */
  suggestion?: CardId;
}

/** A word about cards that the list itself keeps out of the deck. `line` is where the first of them stands. */
export interface LeftOut {
  line: number;
  message: string;
  struckOut: boolean;
}

/** A problem, or a word about what was left out, as one sentence that says where it is. */
export function describeProblem({ line, message }: DeckProblem): string {
  return line === 0 ? message : `Line ${line}: ${message}`;
}

export function problemsIn(rows: DeckRow[]): DeckProblem[] {
  const unread = rows.flatMap((row) =>
    row.items.flatMap((item) => (item.kind === 'entry' || item.outside ? [] : [{ row, item }])),
  );
  return unread.map(({ row, item }, i) => {
    const written = item.kind === 'unknown' && row.items.length > 1 ? item.text : row.text;
    const place = { line: row.number, text: printable(written, LONGEST_ENTRY) };
    if (written.includes('\uFFFD')) return { ...place, message: NOT_UNICODE };
    if (item.kind === 'unclear') return { ...place, message: item.message };
    const nearest = i < MOST_SUGGESTIONS ? nearestCard(item.text) : undefined;
    const hint = nearest ? ` The nearest card is ${nearest.name}.` : '';
    return { ...place, message: `${quoted(item.text)} is not a card.${hint}`, suggestion: nearest?.id };
  });
}

export function leftOutOf(rows: DeckRow[]): LeftOut[] {
  const parts = new Map<string, { line: number; items: Item[] }>();
  for (const row of rows) {
    for (const item of row.items) {
      if (!item.outside) continue;
      const part = parts.get(item.outside) ?? { line: row.number, items: [] };
      part.items.push(item.kind === 'unclear' ? { kind: 'unknown', text: row.text } : item);
      parts.set(item.outside, part);
    }
  }
  return [...parts].map(([name, { line, items }]) => {
    const more = items.length > MOST_NAMED ? ' and more' : '';
    const names = items.slice(0, MOST_NAMED).map(nameOf).join(', ');
    const message = `Left out ${counted(copiesIn(items), 'card')} (${name}): ${names}${more}.`;
    return { line, message, struckOut: name === STRUCK_OUT };
  });
}

function nameOf(item: Item): string {
  if (item.kind === 'entry') return `${item.count ?? 1} ${CURRENT_RULESET.card(item.card).name}`;
  return quoted(item.kind === 'unknown' ? item.text : item.message);
}
