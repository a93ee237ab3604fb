import type { Server } from 'node:net';
import { lockFolder } from '../data-folder';
import type { Log } from '../log';
import type { Settings } from '../settings';
import { connect } from './connect';
import type { Connection } from './connection';

export interface Storage {
  connection: Connection;
  /** With the embedded database: the socket that locks the data folder, on which operators' commands arrive. */
  control: Server | null;
  close(): Promise<void>;
}

export async function openStorage(settings: Settings, log: Log): Promise<Storage> {
  const control = settings.databaseUrl ? null : await lockFolder(settings.dataDir);
  const connection = await connect(settings, log);
  return {
    connection,
    control,
    async close() {
      await connection.close();
      control?.close();
    },
  };
}
