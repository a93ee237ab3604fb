import { stringify } from 'csv-stringify/sync';

export type Columns<Row> = Record<string, (row: Row) => string | number | null>;

/** CSV in which players' text stays text. Only the `first` part of a file has the header. */
export function toCsv<Row>(columns: Columns<Row>, rows: readonly Row[], first = true): string {
  return stringify(
    rows.map((row) => Object.values(columns).map((read) => read(row))),
    {
      columns: Object.keys(columns),
      header: first,
      // Without a byte order mark, Excel misreads every name that is not ASCII.
      bom: first,
      record_delimiter: 'windows',
      // A spreadsheet that splits on semicolons or tabs must not find a cell inside a name.
      quoted_match: /[;\t\n\r]/,
      escape_formulas: true,
      // A lost rating is a negative number, not a formula.
      cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
    },
  );
}
