// An operator's command, from the terminal to whichever process holds the database.
import { existsSync } from 'node:fs';
import { restoreBackup } from './platform/backup';
import { assemble } from './main';
import { type Answer, askOwner, performTask, type TaskName } from './operator';
import { reachOwner } from './platform/data-folder';
import type { Connection } from './platform/db';
import { currentSchema, latestSchema } from './platform/db/migrate';
import { openStorage } from './platform/db/storage';
import { createLog, describeError, type Log } from './platform/log';
import type { Settings } from './platform/settings';
import { StartError } from './platform/start-error';

async function withDatabase(
  settings: Settings,
  work: (connection: Connection, log: Log) => Promise<Answer>,
): Promise<Answer> {
  const log = createLog('error');
  const storage = await openStorage(settings, log);
  try {
    return await work({ ...storage.connection, db: storage.connection.patientDb }, log);
  } catch (error) {
    // Left uncaught, a failed query would be printed with its parameters, and a restore's hold password hashes.
    throw error instanceof StartError ? error : new StartError(`That failed: ${describeError(error).message}`);
  } finally {
    await storage.close();
  }
}

/** Runs an operator's command, whether or not the site is serving. */
export async function operate(settings: Settings, name: TaskName, args: string[]): Promise<Answer> {
  if (!settings.databaseUrl) {
    if (!existsSync(settings.dataDir))
      throw new StartError(`There is no site in ${settings.dataDir}. Set SORCERY_DATA_DIR.`);
    const owner = await reachOwner(settings.dataDir);
    if (owner) return askOwner(owner, name, args);
  }
  return withDatabase(settings, async (connection, log) => {
    const schema = await currentSchema(connection.db);
    if (schema === 0)
      throw new StartError('This database holds no Sorcery site. Check DATABASE_URL and SORCERY_DATA_DIR.');
    // Migrating here would change the schema under older servers. A backup, though, is most wanted before an upgrade.
    if (schema < latestSchema() && name !== 'backup') {
      throw new StartError('This database is from an older Sorcery. Start the new server first, which migrates it.');
    }
    const services = await assemble(settings, connection, log);
    return performTask(services, name, args).finally(() => services.close());
  });
}

export function restore(settings: Settings, file: string): Promise<Answer> {
  return withDatabase(settings, async ({ db }) => ({
    ok: true,
    text: `Restored ${await restoreBackup(db, file)} rows.`,
  }));
}
