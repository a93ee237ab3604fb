import { quoted } from '../text';
import { delimiterOf, splitCells } from './cells';
import { countsUp, type Entry, notACount, readCount, readEntry, type Unreadable } from './entry';
import type { Line } from './lines';
import { nameKey } from './names';

const MOST_COLUMNS = 50;
const NAME = /^(?:cards?|names?|cardnames?|cardtitle|title|cardid)$/;
const COUNT = /^(?:card|deck)?(?:counts?|quantity|qty|copies|amount|n|x|howmany|indeck|(?:number|no|num)of\w+)$/;
const COUNT_OR_ROW = /^(?:|no|nr|num|number)$/;
const OTHER_NUMBER = /cost|magic|mana|attack|defen[cs]e|charges|price|^(?:id|index|row|order|position|unnamed\d*)$/;

/** A spreadsheet's header row, which says where the rows below it keep their name and their count. */
export interface Header {
  line: number;
  delimiter: string;
  cells: string[];
  name: number;
  count?: number;
  /** A column of numbers that may or may not be counts. */
  unclear?: string;
}

export function findHeader(lines: Line[]): Header | undefined {
  for (const [i, line] of lines.entries()) {
    const delimiter = delimiterOf(line.text);
    const cells = splitCells(line.text, delimiter);
    if (cells.some((cell) => readEntry(cell).kind === 'entry')) return undefined;
    const keys = cells.map((cell) => nameKey(cell.replace(/\([^()]*\)/, '')));
    if (!delimiter || cells.length > MOST_COLUMNS || !keys.some((key) => NAME.test(key))) continue;

    const rows = lines.slice(i + 1).map((row) => splitCells(row.text, delimiter));
    return { line: line.number, delimiter, cells, ...findColumns(cells, keys, rows) };
  }
  return undefined;
}

function findColumns(cells: string[], keys: string[], rows: string[][]): Pick<Header, 'name' | 'count' | 'unclear'> {
  const names = keys.flatMap((key, i) => (NAME.test(key) ? [i] : []));
  const holdsCard = (row: string[], i: number): boolean => readEntry(row[i] ?? '').kind === 'entry';
  const name = names.find((i) => rows.some((row) => holdsCard(row, i))) ?? names[0] ?? 0;
  const count = keys.findIndex((key) => COUNT.test(key));
  if (count >= 0) return { name, count };

  const cardRows = rows.filter((row) => holdsCard(row, name));
  const numeric = keys.findIndex((key, i) => {
    const numbers = cardRows.map((row) => readCount(row[i] ?? ''));
    const rowNumbers = COUNT_OR_ROW.test(key) && countsUp(numbers);
    return numbers.some((number) => number !== undefined) && !OTHER_NUMBER.test(key) && !rowNumbers;
  });
  if (numeric < 0) return { name };
  return COUNT_OR_ROW.test(keys[numeric] ?? '') ? { name, count: numeric } : { name, unclear: cells[numeric] };
}

export function unclearColumn(column: string): Unreadable {
  const advice = 'Name it "Count" if so, or remove it.';
  return { kind: 'unclear', message: `The column ${quoted(column)} may hold counts. ${advice}` };
}

/** Reads a row under a header. A repeated header holds nothing. */
export function readRow(text: string, header: Header): (Entry | Unreadable)[] {
  const cells = splitCells(text, header.delimiter);
  if (cells.every((cell, i) => cell === header.cells[i])) return [];
  const entry = readEntry(cells[header.name] || cells.join(' ').trim());
  const written = cells[header.name] ? cells[header.count ?? -1] : undefined;
  const nameless = !cells[header.name] && readCount(cells[header.count ?? -1] ?? '') !== undefined;
  if (nameless && !/total|sum\b/i.test(text))
    return [{ kind: 'unclear', message: 'This row has a count and no name.' }];
  if (entry.kind !== 'entry' || written === undefined) return [entry];
  if (written === '') return [{ kind: 'unclear', message: 'This row has no count: write 0, 1 or more.' }];
  const count = readCount(written);
  return [count === undefined ? notACount(written) : { kind: 'entry', card: entry.card, count }];
}
