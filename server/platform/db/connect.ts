import type { Log } from '../log';
import type { Settings } from '../settings';
import type { Connection } from './connection';

export async function connect(settings: Pick<Settings, 'databaseUrl' | 'dataDir'>, log: Log): Promise<Connection> {
  if (settings.databaseUrl) return (await import('./postgres')).connectToPostgres(settings.databaseUrl, log);
  return (await import('./embedded')).openEmbedded(settings.dataDir, log);
}
