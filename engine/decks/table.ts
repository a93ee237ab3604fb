import { quoted } from '../text';
import { delimiterOf, splitCells } from './cells';
import { countsUp, type Item, notACount, readCount, readEntry } from './entry';
import { headingOf, outsideNamed } from './headings';
import { cutComment, type TextLine } from './lines';
import { misspeltCard, nameKey } from './names';

const MOST_COLUMNS = 50;
const MOST_TITLE_ROWS = 50;
const NAME = /^(?:cards?|names?|cardnames?|cardtitle|title|cardid)$/;
const COUNT =
  /^(?:card|deck)?(?:counts?|quantity|qty|copies|amount|n|x|howmany|indeck|(?:number|no|num)?of\w+|main(?:deck|board)?)$/;
const MAIN_COUNT = /^main/;
const PART = /^(?:board|section|zone|part|pile|location|categor(?:y|ies)|tags?)$/;
const INCLUDED = /^(?:is)?(?:in(?:the)?deck|(?:in)?main(?:deck|board)?|included?)$/;
const COUNT_OR_ROW = /^(?:|no|nr|num|number)$/;
const OTHER_NUMBER =
  /cost|magic|mana|attack|defen[cs]e|charges|price|collector|^(?:id|index|row|order|position|unnamed\d*)$/;

/** A spreadsheet's header row, which says where the rows below it keep their name and their count. */
export interface Header {
  line: number;
  delimiter: string;
  cells: string[];
  keys: string[];
  /** For each column, the part outside the deck that it is named after, as "Sideboarded" is. */
  outside: (string | undefined)[];
  name: number;
  count?: number;
  /** A column of numbers that may or may not be counts. */
  unclear?: string;
}

/** A comment ends with its cell, since "Collector #" is a column like any other. */
const cellsOf = (text: string, delimiter?: string): string[] =>
  splitCells(text, delimiter)
    .slice(0, MOST_COLUMNS + 1)
    .map((cell) => (/#|\/\//.test(cell) ? cutComment(cell)[0].trim() : cell));

export function findHeader(lines: TextLine[]): Header | undefined {
  for (const [i, line] of lines.slice(0, MOST_TITLE_ROWS + 1).entries()) {
    const delimiter = delimiterOf(line.text);
    const cells = cellsOf(line.text, delimiter);
    if (cells.some((cell) => readEntry(cell).kind === 'entry')) return undefined;
    const keys = cells.map((cell) => nameKey(cell.replace(/\([^()]*\)/, '')));
    if (!delimiter || cells.length > MOST_COLUMNS || !keys.some((key) => NAME.test(key))) continue;

    const rows = lines.slice(i + 1).map((row) => cellsOf(row.text, delimiter));
    const outside = keys.map((key) => outsideNamed(key.replace(/^i[ns]/, '')));
    return { line: line.number, delimiter, cells, keys, outside, ...findColumns(cells, keys, rows) };
  }
  return undefined;
}

function findColumns(cells: string[], keys: string[], rows: string[][]): Pick<Header, 'name' | 'count' | 'unclear'> {
  const names = keys.flatMap((key, i) => (NAME.test(key) && keys.indexOf(key) === i ? [i] : []));
  const holdsCard = (row: string[], i: number): boolean => readEntry(row[i] ?? '').kind === 'entry';
  const name = names.find((i) => rows.some((row) => holdsCard(row, i))) ?? names[0] ?? 0;
  const count = keys.findIndex((key) => COUNT.test(key));
  if (count >= 0) return { name, count };

  const cardRows = rows.filter((row) => holdsCard(row, name));
  const numeric = keys.findIndex((key, i) => {
    const numbers = cardRows.map((row) => readCount(row[i] ?? ''));
    const rowNumbers = COUNT_OR_ROW.test(key) && countsUp(numbers);
    return (
      numbers.some((number) => number !== undefined) && !OTHER_NUMBER.test(key) && !outsideNamed(key) && !rowNumbers
    );
  });
  if (numeric < 0) return { name };
  return COUNT_OR_ROW.test(keys[numeric] ?? '') ? { name, count: numeric } : { name, unclear: cells[numeric] };
}

/** Reads the header's own line, or a row under it. A repeated header holds nothing. */
export function readTableRow({ number, text }: TextLine, header: Header): Item[] {
  if (number === header.line && header.unclear !== undefined) {
    const advice = 'Name it "Count" if so, or remove it.';
    return [{ kind: 'unclear', message: `The column ${quoted(header.unclear)} may hold counts. ${advice}` }];
  }
  const cells = cellsOf(text, header.delimiter);
  if (cells.every((cell, i) => cell === header.cells[i])) return [];
  if (isOnlyRemarks(cells, header)) return [];
  const item = readCells(cells, header);
  const column = header.outside.findIndex((part, i) => part && /^(?:y|yes|true|x|✓|[1-9]\d*)$/i.test(cells[i] ?? ''));
  const outside = header.outside[column];
  const copiesOutside = MAIN_COUNT.test(header.keys[header.count ?? -1] ?? '') && readCount(cells[column] ?? '');
  if (copiesOutside && item.kind === 'entry') return [item, { ...item, count: copiesOutside, outside }];
  return [{ ...item, outside: outside ?? partOf(cells, header) }];
}

/** A spacer row that has something only in the columns that are ignored, and nothing like a card there. */
function isOnlyRemarks(cells: string[], { name, count }: Header): boolean {
  const isLikeCard = (cell: string): boolean => readEntry(cell).kind === 'entry' || misspeltCard(cell) !== undefined;
  return cells[name] === '' && !cells[count ?? name] && !cells.some(isLikeCard);
}

function readCells(cells: string[], header: Header): Item {
  const name = cells[header.name];
  const written = cells[header.count ?? -1];
  if (!name) {
    const whole = cells.join(' ').trim();
    const counted = readCount(written ?? '') !== undefined && !/total|sum\b/i.test(whole);
    return counted ? { kind: 'unclear', message: 'This row has a count and no name.' } : readEntry(whole);
  }
  const entry = readEntry(name);
  if (entry.kind !== 'entry' || written === undefined) return entry;
  if (written === '') return { kind: 'unclear', message: 'This row has no count: write 0, 1 or more.' };
  const count = readCount(written);
  return count === undefined ? notACount(written) : { kind: 'entry', card: entry.card, count };
}

/** The part outside the deck that a column such as "Board" or "Category" puts a row in. */
function partOf(cells: string[], { keys }: Header): string | undefined {
  if (cells.some((cell, i) => /^(?:no?|false)$/i.test(cell) && INCLUDED.test(keys[i] ?? ''))) return 'not in the deck';
  const isBoard = (cell: string): boolean => /^(?:side|(?:side|maybe) ?board)$/i.test(cell);
  const named = cells.filter((cell, i) => PART.test(keys[i] ?? '') || isBoard(cell)).join(',');
  const heading = headingOf(named);
  return heading?.kind === 'outside' ? heading.name : outsideNamed(named);
}
