const DELIMITERS = ['\t', ';', '|', ','];

/** The separator of a spreadsheet's row: the first of tab, semicolon, bar and comma to stand outside quotes. */
export function delimiterOf(line: string): string | undefined {
  const unquoted = line.replace(/"[^"]*"/g, '');
  return DELIMITERS.find((delimiter) => unquoted.includes(delimiter));
}

/** A row's cells, trimmed and without their quotes. */
export function splitCells(line: string, delimiter = delimiterOf(line)): string[] {
  const cells: string[] = [];
  let cell = '';
  let inQuotes = false;
  for (const character of line) {
    if (character === '"') inQuotes = !inQuotes;
    else if (character !== delimiter || inQuotes) cell += character;
    else {
      cells.push(cell);
      cell = '';
    }
  }
  // Spreadsheets write ="2" to keep a number as it was typed.
  return [...cells, cell].map((text) => text.trim().replace(/^=(?=\w)/, ''));
}
