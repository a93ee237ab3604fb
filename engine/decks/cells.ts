import { dsvFormat } from 'd3-dsv';

const DELIMITERS = ['\t', ';', '|', ','];
const FORMATS = new Map(DELIMITERS.map((delimiter) => [delimiter, dsvFormat(delimiter)]));

/** The separator of a spreadsheet's row: the first of tab, semicolon, bar and comma to stand outside quotes. */
export function delimiterOf(line: string): string | undefined {
  const unquoted = line.replace(/"[^"]*"/g, '');
  return DELIMITERS.find((delimiter) => unquoted.includes(delimiter));
}

/** A row's cells, trimmed and without their quotes. */
export function splitCells(line: string, delimiter = delimiterOf(line)): string[] {
  // People put a space before a quoted cell, and spreadsheets write ="2" to keep a number as it was typed.
  const tidy = line.replace(/(?<=^|[\t;|,]) *=?"/g, '"');
  const [cells = [tidy.replaceAll('"', '')]] = FORMATS.get(delimiter ?? '')?.parseRows(tidy) ?? [];
  return cells.map((cell) => cell.trim());
}
