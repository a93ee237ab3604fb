import { type SQL, sql } from 'drizzle-orm';
import type { Queries } from './connection';

/** Runs hand-written SQL. The caller vouches for the type of its rows; cast a bigint to float8 to get a number. */
export async function execute<Row>(db: Queries, query: SQL): Promise<Row[]> {
  // Both drivers answer with `rows`, which Drizzle's common type leaves unknown.
  const { rows } = (await db.execute(query)) as { rows: Row[] };
  return rows;
}

/** A value as one JSON parameter. Many rows cost the server far less this way than as a parameter for each cell. */
export function asJson(value: unknown): SQL {
  return sql`${JSON.stringify(value) ?? null}::text::json`;
}

/** The row of a query that always has one, such as an insert with `returning`. */
export function only<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('A query that always returns a row returned none.');
  return row;
}
