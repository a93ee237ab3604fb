// An operator's command, from the terminal to whichever process holds the database.
import { existsSync } from 'node:fs';
import type { Socket } from 'node:net';
import { type Answer, askOwner, performTask, type TaskName } from './operator';
import { describeSkipped, restoreBackup } from './platform/backup';
import { reachOwner } from './platform/data-folder';
import type { Connection } from './platform/db';
import { databaseIn } from './platform/db/embedded-files';
import { refuseUnfitDatabase } from './platform/db/fitness';
import { currentSchema, latestSchema } from './platform/db/migrate';
import { openStorage } from './platform/db/storage';
import { examine, reportOf } from './platform/doctor';
import { createLog, describeError, type Log } from './platform/log';
import type { Settings } from './platform/settings';
import { StartError } from './platform/start-error';
import { createServices } from './services';

async function withDatabase(
  settings: Settings,
  work: (connection: Connection, log: Log) => Promise<Answer>,
): Promise<Answer> {
  const log = createLog('error');
  const storage = await openStorage(settings, log);
  try {
    return await work(storage.connection, log);
  } catch (error) {
    // Left uncaught, a failed query would be printed with its parameters, which in a restore include password hashes.
    throw error instanceof StartError ? error : new StartError(`That failed: ${describeError(error).message}`);
  } finally {
    await storage.close();
  }
}

/** The server that holds the embedded database, if one does. */
async function ownerOf({ databaseUrl, dataDir }: Settings): Promise<Socket | null> {
  if (databaseUrl) return null;
  if (!existsSync(databaseIn(dataDir))) throw new StartError(`There is no site in ${dataDir}. Set SORCERY_DATA_DIR.`);
  return reachOwner(dataDir);
}

/** Runs an operator's command, whether or not the site is serving. */
export async function operate(settings: Settings, name: TaskName, args: string[]): Promise<Answer> {
  const owner = await ownerOf(settings);
  if (owner) return askOwner(owner, name, args);
  return withDatabase(settings, async (connection, log) => {
    const schema = await currentSchema(connection.db);
    if (schema === 0)
      throw new StartError('This database holds no Sorcery site. Check DATABASE_URL and SORCERY_DATA_DIR.');
    // Refuse an old schema: migrating here would change it under older servers. A backup is allowed, for use before an
    // upgrade.
    if (schema < latestSchema() && name !== 'backup') {
      throw new StartError('This database is from an older Sorcery. Start the new server first, which migrates it.');
    }
    const services = await createServices(settings, { ...connection, db: connection.dbWithoutTimeouts }, log);
    return performTask(services, name, args).finally(() => services.close());
  });
}

export function restore(settings: Settings, file: string): Promise<Answer> {
  return withDatabase(settings, async (connection, log) => {
    await refuseUnfitDatabase(connection, log);
    const copied = await restoreBackup(connection.dbWithoutTimeouts, file);
    return { ok: true, text: `Restored ${copied.rows} rows.${describeSkipped(copied)}` };
  });
}

export async function doctor(settings: Settings): Promise<Answer> {
  try {
    const owner = await ownerOf(settings);
    if (owner) return await askOwner(owner, 'doctor', []);
    return await withDatabase(settings, async (connection) => reportOf(await examine(settings, connection)));
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    return reportOf(await examine(settings, error));
  }
}
