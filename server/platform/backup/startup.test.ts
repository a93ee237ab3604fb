import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasPostgres } from '../../testing';
import { emptyDatabase } from '../../testing/databases';
import { connect } from '../db/connect';
import { currentSchema, holdsSite, latestSchema, migrate } from '../db/migrate';
import { createLog } from '../log';
import { readSettings } from '../settings';
import { beat } from '../site-clock';
import { prepareDatabase, restoreBackup } from '.';

const log = createLog('error');
/** The schema of the latest release. */
const RELEASED = 10;

describe.each(hasPostgres ? (['embedded', 'postgres'] as const) : (['embedded'] as const))('a start (%s)', (kind) => {
  async function newDatabase(more = {}) {
    const { env, drop } = await emptyDatabase(kind);
    const settings = readSettings({ ...env, ...more });
    const connection = await connect(settings, log);
    onTestFinished(() => connection.close().then(drop));
    const db = connection.dbWithoutTimeouts;
    const start = (change = {}) => prepareDatabase(db, { ...settings, ...change }, log);
    return {
      settings,
      connection,
      db,
      start,
      shelved: () => readdirSync(settings.backupDir).map((name) => join(settings.backupDir, name)),
    };
  }

  async function olderSite() {
    const site = await newDatabase();
    await site.db.transaction((tx) => migrate(tx, RELEASED));
    await site.db.execute(sql`insert into accounts (name, name_key) values ('Keeper', 'keeper')`);
    return site;
  }

  test('backs a site up before it upgrades it, and begins no new site beside that backup until it is restored', async () => {
    const { db, settings, start, shelved } = await olderSite();
    const other = kind === 'postgres' ? await connect(settings, log) : undefined;
    await Promise.all([
      start({ backups: 0 }),
      other && prepareDatabase(other.dbWithoutTimeouts, settings, log).finally(other.close),
    ]);
    await start();
    expect(await currentSchema(db)).toBe(latestSchema());
    expect(shelved()).toEqual([expect.stringContaining(`before-upgrade-from-${RELEASED}.backup`)]);
    const [file] = shelved();
    expect(gunzipSync(readFileSync(file)).toString()).toMatch(RegExp(`"schema":${RELEASED}\\b.*Keeper`, 's'));

    const lost = await newDatabase({ SORCERY_BACKUP_DIR: settings.backupDir });
    await expect(lost.start()).rejects.toThrow(`sorcery restore "${file}"`);
    expect(await currentSchema(lost.db)).toBe(0);
    await restoreBackup(lost.db, file);
    await lost.start();
    expect(await holdsSite(lost.db)).toBe(true);
  });

  test('upgrades nothing if the backup fails, and keeps no backup of an upgrade that fails', async () => {
    const { db, settings, start, shelved } = await olderSite();
    const blocked = join(settings.dataDir, 'a file');
    writeFileSync(blocked, '');
    await expect(start({ backupDir: blocked })).rejects.toThrow('Cannot keep backups');
    await expect(start({ backupDir: blocked, backups: 0 })).rejects.toThrow('was not upgraded');
    await db.execute(sql`create table backup_schedule ()`);
    await expect(start()).rejects.toThrow('backup_schedule');
    expect([await currentSchema(db), shelved()]).toEqual([RELEASED, []]);
  });

  // The embedded database admits one server.
  if (kind === 'embedded') return;

  test('upgrades nothing under a server that is still running', async () => {
    const { db, connection, start } = await olderSite();
    await beat(connection.db);
    let beating = Promise.resolve();
    const timer = setInterval(() => (beating = beat(connection.db)), 100);
    await expect(start().finally(() => clearInterval(timer))).rejects.toThrow('Stop every copy');
    await beating;
    await start();
    expect(await currentSchema(db)).toBe(latestSchema());
  });
});
