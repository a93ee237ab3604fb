// Backups ask Postgres what there is, so that a new table or column can never be left out.
import { sql } from 'drizzle-orm';
import { execute, type Transaction } from '../db';

export const FORMAT = 'sorcery-backup';
export const VERSION = 1;

/** These describe running servers, and are rebuilt by them. */
const NOT_COPIED = ['schema_versions', 'rate_limits', 'servers', 'presences'];

export interface Table {
  name: string;
  /** Those that can be written: not the generated ones. */
  columns: string[];
  /** Those that take their values from a sequence. */
  counters: string[];
}

export async function copiedTables(tx: Transaction): Promise<Table[]> {
  const tables = await execute<Table>(
    tx,
    sql`select relname as name,
        json_agg(attname order by attnum) filter (where attgenerated = '') as columns,
        coalesce(json_agg(attname) filter (
          where pg_get_serial_sequence(attrelid::regclass::text, attname) is not null), '[]') as counters
      from pg_class join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
      where relkind = 'r' and relnamespace = current_schema()::regnamespace
      group by relname order by relname`,
  );
  return tables.filter(({ name }) => !NOT_COPIED.includes(name));
}

/** Runs `load` with every foreign key checked at its end, so that rows may come in any order. */
export async function withKeysDeferred(tx: Transaction, load: () => Promise<void>): Promise<void> {
  const keys = await execute<{ table: string; key: string }>(
    tx,
    sql`select relname as table, conname as key from pg_constraint join pg_class on conrelid = pg_class.oid
      where contype = 'f' and not condeferrable and connamespace = current_schema()::regnamespace`,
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
