import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { PACKAGE_ROOT } from '../package-root';
import { StartError } from '../start-error';
import type { Transaction } from './connection';
import { execute, only } from './rows';

const MIGRATION_LOCK = 0x50c3;

const migrations = () => readMigrationFiles({ migrationsFolder: join(PACKAGE_ROOT, 'drizzle') });

/** The schema version of this release: the number of its migrations. */
export function latestSchema(): number {
  return migrations().length;
}

/** The schema version of the database, 0 if it is empty. Holds a lock, so that servers that start together take turns. */
export async function lockSchema(tx: Transaction): Promise<number> {
  await tx.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  await tx.execute(sql`create table if not exists schema_versions (version integer primary key)`);
  const query = sql`select coalesce(max(version), 0) as version from schema_versions`;
  return only(await execute<{ version: number }>(tx, query)).version;
}

/** Brings the schema to `target`. Drizzle's own migrator can neither take turns nor stop at a version. */
export async function migrate(tx: Transaction, target = latestSchema()): Promise<void> {
  const current = await lockSchema(tx);
  if (current > latestSchema()) {
    throw new StartError(
      `The database has schema version ${current}, but this Sorcery knows only ${latestSchema()}. Upgrade Sorcery.`,
    );
  }
  for (const [index, migration] of migrations().slice(current, target).entries()) {
    for (const statement of migration.sql) await tx.execute(sql.raw(statement));
    await tx.execute(sql`insert into schema_versions values (${current + index + 1})`);
  }
}
