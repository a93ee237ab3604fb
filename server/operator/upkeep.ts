// What a host would otherwise have to remember to do.
import { mkdir } from 'node:fs/promises';
import { Advice } from '../platform/advice';
import { latestBackup, rotateBackups, shelfPlace } from '../platform/backup';
import type { Connection } from '../platform/db';
import { checkDisk } from '../platform/disk';
import type { Log } from '../platform/log';
import type { Settings } from '../platform/settings';
import type { Sweep } from '../platform/sweeps';
import type { Aside } from './aside';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
export const BACKUP_EVERY_MS = 24 * HOUR;

function dailyBackups({ backups, backupDir }: Settings, aside: Aside, log: Log): Sweep {
  let triedAt = -Infinity;
  async function run(): Promise<void> {
    const now = Date.now();
    const latest = await latestBackup(backupDir, now);
    if ((latest && now - latest.madeAt < BACKUP_EVERY_MS) || Math.abs(now - triedAt) < HOUR) return;
    triedAt = now;
    await mkdir(backupDir, { recursive: true, mode: 0o700 });
    const { ok, text } = await aside.perform('backup', [shelfPlace(backupDir, now)]);
    if (!ok) return log.error(`The daily backup failed, and will be tried again in an hour. ${text}`);
    log.info(text);
    await rotateBackups(backupDir, backups, now);
  }
  return { name: 'backups', everyMs: MINUTE, waitsFirst: true, run };
}

function diskWatch(folder: string, log: Log): Sweep {
  const advice = new Advice(log);
  async function run(): Promise<void> {
    const { verdict, text } = await checkDisk(folder);
    if (verdict !== 'ok') advice.give(verdict, `${text} When it is full, Sorcery stops.`);
  }
  return { name: 'disk', everyMs: 10_000, run };
}

export function upkeepOf(settings: Settings, { files }: Connection, aside: Aside, log: Log): Sweep[] {
  const sweeps = settings.backups > 0 ? [dailyBackups(settings, aside, log)] : [];
  if (!files) return sweeps;
  return [
    ...sweeps,
    diskWatch(settings.dataDir, log),
    { name: 'checkpoint', everyMs: MINUTE, waitsFirst: true, run: files.checkpoint },
    { name: 'vacuum', everyMs: HOUR, waitsFirst: true, run: files.vacuum },
  ];
}
