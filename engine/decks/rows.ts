import { type Item, leadingCount, LONGEST_ENTRY, readEntry } from './entry';
import { boardOpenedBy, type Heading, headingOf, isRemark, labelledTitle, outsideNamed } from './headings';
import { cutComment, isBlank, type TextLine } from './lines';
import { readLooseRow } from './loose-row';
import { misspeltCard } from './names';
import { type Header, readTableRow } from './table';

/** A line, and what it holds when read alone. */
export interface DeckRow extends TextLine {
  heading?: Heading;
  items: Item[];
}

export const STRUCK_OUT = 'struck out';

const GROUP: Heading = { kind: 'group' };
const STRUCK = /~~[^~]+~~|~[^\s~][^~]*~|<(?:s|del|strike)>[^<]*<\/\w+>|(?:.\u0336)+/g;
const LABEL = /^([^:]{1,40}(?=:)|SB(?= +\d)):?(.*)/;

export function countStrokes(lines: TextLine[]): number {
  return lines.reduce((sum, line) => sum + (line.text.match(STRUCK)?.length ?? 0), 0);
}

export function readRows(lines: TextLine[], header: Header | undefined): DeckRow[] {
  const rows = lines.map((line, i) => ({ ...line, ...readLine(line, header, lines[i + 1]) }));
  return rows.some(({ items }) => items.some((item) => item.kind === 'entry')) ? rows : uncommented(rows);
}

function readLine(
  line: TextLine,
  header: Header | undefined,
  next: TextLine | undefined,
): Pick<DeckRow, 'heading' | 'items'> {
  if (line.comment !== undefined) return { heading: headingOf(line.comment) ?? boardOpenedBy(line.comment), items: [] };
  if (header && line.number <= header.line) {
    if (line.number === header.line) return { items: readTableRow(line, header) };
    if (!misspeltCard(line.text)) return { heading: headingOf(line.text), items: [] };
  }
  const [text, comment] = cutComment(line.text);
  const heading = headingOf(text);
  if (heading?.kind === 'group' && header) {
    // `2,,Minion` is a row that has lost its name.
    const faults = readTableRow(line, header).filter((item) => item.kind === 'unclear');
    if (faults.length > 0) return { items: faults };
  }
  // In Archidekt, "Tokens" is a category of the deck like any other.
  if (heading) return { heading: /token/i.test(text) && isCategory(text, next) ? GROUP : heading, items: [] };

  // `SB: 2 Silence` or `Spells: Banish, Haste`.
  const [, label = '', rest = ''] = LABEL.exec(text) ?? [];
  const part = labelledTitle(text) === undefined ? headingOf(label) : undefined;
  if (part?.kind === 'outside') {
    const items = readItems(rest, readLooseRow).map((item) => ({ ...item, outside: part.name }));
    return { heading: /board/i.test(label) ? part : undefined, items };
  }
  if (part && !header) return { heading: part, items: readItems(rest, readLooseRow) };

  const items = header
    ? readItems(line.text, (row) => readTableRow({ ...line, text: row }, header))
    : readItems(text, readLooseRow);
  if (items.every((item) => item.kind === 'unknown')) {
    const board = boardOpenedBy(text);
    if (board) return { heading: board, items: [] };
    if (isCategory(text, next)) return { heading: GROUP, items: [] };
  }
  if (items.every((item) => item.kind === 'unknown' && isRemark(item.text))) return { items: [] };
  // A bare `# maybe` or `# cut?` is a remark on a card that is still in the deck.
  const outside = /side|sb|board|considering/i.test(comment) ? outsideNamed(comment) : undefined;
  return { items: outside ? items.map((item) => ({ ...item, outside })) : items };
}

/** Archidekt heads each group with the category that its cards are tagged with. */
function isCategory(text: string, next: TextLine | undefined): boolean {
  return text.length < LONGEST_ENTRY && [']', ',', '{'].some((end) => next?.text.includes(`[${text.trim()}${end}`));
}

/** Reads what is left of `text` when the struck-out parts are set aside. */
function readItems(text: string, read: (text: string) => Item[]): Item[] {
  const readAny = (part: string): Item[] => (isBlank(part) ? [] : read(part));
  const standing = text.replace(STRUCK, '');
  if (standing === text) return readAny(text);

  const struckOut = (items: Item[]): Item[] => items.map((item) => ({ ...item, outside: STRUCK_OUT }));
  const kept = readAny(standing);
  if (kept.some((item) => item.kind === 'entry') || misspeltCard(standing)) {
    const struck = readLooseRow(text.match(STRUCK)?.join(',') ?? '');
    return [...kept, ...struckOut(struck.filter((item) => item.kind === 'entry'))];
  }
  const whole = readAny(text.replaceAll('~', ''));
  return isRemark(text) && whole.every((item) => item.kind === 'unknown') ? [] : struckOut(whole);
}

/** Where no other line holds a card, those after `#` are the list, as in a deck copied from Hearthstone. */
function uncommented(rows: DeckRow[]): DeckRow[] {
  const listed = rows.filter(({ marker, comment = '', heading }) => {
    if (heading || !marker?.startsWith('#')) return false;
    if (leadingCount(comment) !== undefined) return true;
    return marker === '#' && (misspeltCard(comment) !== undefined || readEntry(comment).kind === 'entry');
  });
  const uncounted = listed.filter(({ comment = '' }) => !/\d/.test(comment));
  const title = uncounted.length === 1 && uncounted[0] === rows[0] ? rows[0] : undefined;
  const cards = new Set(listed.filter((row) => row !== title));
  if (![...cards].some(({ comment = '' }) => readEntry(comment).kind === 'entry')) return rows;
  return rows.map((row) => {
    const line = { number: row.number, text: row.comment ?? '' };
    return cards.has(row) ? { ...line, ...readLine(line, undefined, undefined) } : row;
  });
}
