// What a server does to its database before it serves, in such an order that no start can lose a site.
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { type Database, execute, type Transaction } from '../db';
import { currentSchema, holdSchema, holdsSite, latestSchema, migrate } from '../db/migrate';
import { describeError, type Log } from '../log';
import type { Settings } from '../settings';
import { StartError } from '../start-error';
import { catalogue, describeSkipped } from './catalogue';
import { newestOnShelf, prepareShelf, shelfPlace } from './shelf';
import { writeSnapshot } from './write';

/** Long enough to notice a running server, which writes a heartbeat every second. */
const BEATS_MS = 2500;

/** An empty database beside backups is most often a lost volume, or a recovery that is half done. */
async function refuseNewSiteBesideBackups(folder: string): Promise<void> {
  const newest = await newestOnShelf(folder);
  if (!newest) return;
  throw new StartError(
    `The database is empty, but ${folder} holds backups of a site. To bring that site back, run: sorcery restore "${newest}". ` +
      'To begin a new site, move that folder away, or set SORCERY_BACKUP_DIR to another.',
  );
}

/** A server of the older release would go on writing, to a schema that it does not know. */
async function refuseIfServing(tx: Transaction): Promise<void> {
  const hasBeaten = async (): Promise<boolean> => {
    const recent = sql`clock_timestamp() - beat_at between interval '0' and ${`${BEATS_MS} ms`}::interval`;
    return (await execute(tx, sql`select from heartbeat where ${recent}`)).length > 0;
  };
  if (!(await hasBeaten())) return;
  await sleep(BEATS_MS + 100);
  if (await hasBeaten()) {
    throw new StartError(
      'A server of an older Sorcery is using this database. Stop every copy of it, and start this one again.',
    );
  }
}

/** Gives the file. The locks last until the migration commits, so the backup is exactly what was migrated. */
async function backUpBeforeUpgrade(tx: Transaction, schema: number, folder: string, log: Log): Promise<string> {
  const file = shelfPlace(folder, `before-upgrade-from-${schema}`, Date.now());
  try {
    await prepareShelf(folder);
    const { tables } = await catalogue(tx, schema);
    await tx.execute(
      sql`lock table ${sql.join(
        tables.map(({ name }) => sql.identifier(name)),
        sql`, `,
      )} in share mode`,
    );
    log.info(`Backed up the site to ${file}, before upgrading it.${describeSkipped(await writeSnapshot(tx, file))}`);
    return file;
  } catch (error) {
    throw new StartError(
      `The database was not upgraded, because it could not be backed up first. ${describeError(error).message}`,
    );
  }
}

/** Brings the database to this release's schema. Of servers that start together, one does it while the others wait. */
export async function prepareDatabase(db: Database, { backups, backupDir }: Settings, log: Log): Promise<void> {
  if (!(await holdsSite(db))) await refuseNewSiteBesideBackups(backupDir);
  if (backups > 0) await prepareShelf(backupDir);
  if ((await currentSchema(db)) === latestSchema()) return;
  await db.transaction(async (tx) => {
    await holdSchema(tx);
    const schema = await currentSchema(tx);
    if (schema === latestSchema() || !(await holdsSite(tx))) return migrate(tx);
    await refuseIfServing(tx);
    const file = await backUpBeforeUpgrade(tx, schema, backupDir, log);
    await migrate(tx).catch(async (error: unknown) => {
      // The failed migration changed nothing, so drop its backup, or a server in a restart loop would fill the disk.
      await rm(file);
      throw error;
    });
  });
}
