// What a backup holds: every table that our migrations made, so that a new one can never be left out, and no other.
import { sql } from 'drizzle-orm';
import { execute, type Transaction } from '../db';
import { columnsAt } from '../db/migrate';

export const FORMAT = 'sorcery-backup';
export const VERSION = 1;

/** Tables left out of backups. They describe one database and its running servers, which rebuild them. */
const NOT_COPIED = ['schema_versions', 'rate_limits', 'servers', 'presences', 'backup_schedule'];

export interface DatabaseTable {
  name: string;
  /** The columns that can be written: not the generated ones. */
  columns: string[];
  /** The columns that take their values from a sequence. */
  counters: string[];
}

/** What a backup or a restore did. */
export interface Copied {
  rows: number;
  /** Tables, and columns as `table.column`, that someone else has added to the database. */
  skipped: string[];
}

export function describeSkipped({ skipped }: Copied): string {
  return skipped.length > 0 ? ` Skipped what is not Sorcery's: ${skipped.join(', ')}.` : '';
}

/** Names the table if this version of the schema does not have it, or else those of the columns that it does not. */
export function foreignIn(ours: Map<string, string[]>, table: string, columns: string[]): string[] {
  const known = ours.get(table);
  return known ? columns.filter((column) => !known.includes(column)).map((column) => `${table}.${column}`) : [table];
}

export async function catalogue(
  tx: Transaction,
  schema: number,
): Promise<{ tables: DatabaseTable[]; foreign: string[] }> {
  const ours = columnsAt(schema);
  const present = await execute<DatabaseTable>(
    tx,
    sql`select relname as name,
        coalesce(json_agg(attname order by attnum) filter (where attgenerated = ''), '[]') as columns,
        coalesce(json_agg(attname) filter (
          where pg_get_serial_sequence(attrelid::regclass::text, attname) is not null), '[]') as counters
      from pg_class join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
      where relkind in ('r', 'p') and relnamespace = current_schema()::regnamespace
      group by relname order by relname`,
  );
  const copied = present.filter(({ name }) => !NOT_COPIED.includes(name));
  return {
    tables: copied.flatMap(({ name, columns, counters }) => {
      const known = ours.get(name);
      return known ? { name, counters, columns: columns.filter((column) => known.includes(column)) } : [];
    }),
    foreign: copied.flatMap(({ name, columns }) => foreignIn(ours, name, columns)),
  };
}

/** Runs `load` with every foreign key of these tables checked at its end, so that rows may come in any order. */
export async function withKeysDeferred(
  tx: Transaction,
  tables: DatabaseTable[],
  load: () => Promise<void>,
): Promise<void> {
  const keys = await execute<{ table: string; key: string }>(
    tx,
    sql`select relname as table, conname as key from pg_constraint join pg_class on conrelid = pg_class.oid
      where contype = 'f' and not condeferrable and connamespace = current_schema()::regnamespace
        and relname in ${tables.map(({ name }) => name)}`,
  );
  const setAll = async (mode: string): Promise<void> => {
    for (const { table, key } of keys) {
      await tx.execute(
        sql`alter table ${sql.identifier(table)} alter constraint ${sql.identifier(key)} ${sql.raw(mode)}`,
      );
    }
  };
  await setAll('deferrable initially deferred');
  await load();
  await tx.execute(sql`set constraints all immediate`);
  await setAll('not deferrable');
}
