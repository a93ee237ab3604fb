import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { PACKAGE_ROOT } from '../package-root';
import { StartError } from '../start-error';
import type { Queries, Transaction } from './connection';
import { execute, only } from './rows';

const MIGRATION_LOCK = 0x50c3;

const migrations = () => readMigrationFiles({ migrationsFolder: join(PACKAGE_ROOT, 'drizzle') });

/** The schema version of this release: the number of its migrations. */
export function latestSchema(): number {
  return migrations().length;
}

/** Each table of a version of the schema, with its columns, as drizzle-kit recorded them beside that migration. */
export function columnsAt(schema: number): Map<string, string[]> {
  const file = join(PACKAGE_ROOT, 'drizzle/meta', `${String(schema - 1).padStart(4, '0')}_snapshot.json`);
  const { tables }: { tables: Record<string, { name: string; columns: object }> } = JSON.parse(
    readFileSync(file, 'utf8'),
  );
  return new Map(Object.values(tables).map(({ name, columns }) => [name, Object.keys(columns)]));
}

/** Whether anyone has signed up. Until then a database holds nothing to lose. */
export async function holdsSite(db: Queries): Promise<boolean> {
  return (await currentSchema(db)) > 0 && (await execute(db, sql`select from accounts limit 1`)).length > 0;
}

/** The schema version of the database, 0 if it is empty. Refuses one that this release is too old for. */
export async function currentSchema(db: Queries): Promise<number> {
  const tables = sql`select from pg_tables where schemaname = current_schema() and tablename = 'schema_versions'`;
  if ((await execute(db, tables)).length === 0) return 0;
  const query = sql`select coalesce(max(version), 0) as version from schema_versions`;
  const { version } = only(await execute<{ version: number }>(db, query));
  if (version > latestSchema()) {
    throw new StartError(
      `The database has schema version ${version}, but this Sorcery knows only ${latestSchema()}. Upgrade Sorcery.`,
    );
  }
  return version;
}

/** Keeps migrations out until the transaction ends. */
export async function holdSchema(tx: Transaction): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
}

/** Brings the schema to `target`. Drizzle's own migrator can neither take turns nor stop at a version. */
export async function migrate(tx: Transaction, target = latestSchema()): Promise<void> {
  // With nothing to do, a server does not wait for a backup that holds the lock.
  if ((await currentSchema(tx)) >= target) return;
  await holdSchema(tx);
  await tx.execute(sql`create table if not exists schema_versions (version integer primary key)`);
  const current = await currentSchema(tx);
  for (const [index, migration] of migrations().slice(current, target).entries()) {
    for (const statement of migration.sql) await tx.execute(sql.raw(statement));
    await tx.execute(sql`insert into schema_versions values (${current + index + 1})`);
  }
}
