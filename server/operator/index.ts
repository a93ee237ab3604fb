import { existsSync } from 'node:fs';
import { restoreBackup } from '../backup';
import { reachOwner } from '../data-folder';
import type { Connection } from '../db';
import { latestSchema, lockSchema, migrate } from '../db/migrate';
import { createLog, type Log } from '../log';
import { closeRuntime, createRuntime } from '../runtime';
import type { Settings } from '../settings';
import { StartError } from '../start-error';
import { openStorage } from '../storage';
import { askOwner } from './control';
import { type Answer, performTask, type TaskName } from './tasks';

export { answerOperators } from './control';
export type { Answer, TaskName };

async function withDatabase(
  settings: Settings,
  work: (connection: Connection, log: Log) => Promise<Answer>,
): Promise<Answer> {
  const log = createLog('error');
  const storage = await openStorage(settings, log);
  try {
    return await work(storage.connection, log);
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
    await connection.db.transaction(async (tx) => {
      const schema = await lockSchema(tx);
      if (schema === 0)
        throw new StartError('This database holds no Sorcery site. Check DATABASE_URL and SORCERY_DATA_DIR.');
      // A backup is taken of the database as it is, above all before an upgrade.
      if (name !== 'backup' || schema > latestSchema()) await migrate(tx);
    });
    const runtime = await createRuntime(settings, connection, log);
    return performTask(runtime, name, args).finally(() => closeRuntime(runtime));
  });
}

export function restore(settings: Settings, file: string): Promise<Answer> {
  return withDatabase(settings, async ({ db }) => ({
    ok: true,
    text: `Restored ${await restoreBackup(db, file)} rows.`,
  }));
}
