// The maintenance jobs, which a host would otherwise have to remember to do.
import { Advice } from '../platform/advice';
import { claimDailyBackup, noteDailyBackup, prepareShelf, rotateBackups, shelfPlace } from '../platform/backup';
import type { Connection, Database } from '../platform/db';
import { holdsSite } from '../platform/db/migrate';
import { checkDisk } from '../platform/disk';
import type { Job } from '../platform/jobs';
import type { Log } from '../platform/log';
import type { Settings } from '../platform/settings';
import type { HeavyTasks } from './heavy-tasks';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

function dailyBackups({ backups, backupDir }: Settings, db: Database, heavyTasks: HeavyTasks, log: Log): Job {
  async function run(): Promise<void> {
    const series = (await holdsSite(db)) && (await claimDailyBackup(db));
    if (!series) return;
    const now = Date.now();
    const file = shelfPlace(backupDir, series, now);
    await prepareShelf(backupDir);
    const { ok, text } = await heavyTasks.perform('backup', [file]);
    if (!ok) return log.error(`The daily backup failed, and will be tried again in an hour. ${text}`);
    log.info(text);
    await noteDailyBackup(db, file);
    await rotateBackups(backupDir, series, backups, now);
  }
  return { name: 'backups', everyMs: MINUTE, waitsFirst: true, run };
}

function diskWatch(folder: string, log: Log): Job {
  const advice = new Advice(log);
  async function run(): Promise<void> {
    const { verdict, text } = await checkDisk(folder);
    if (verdict !== 'ok') advice.give(verdict, `${text} When it is full, Sorcery stops.`);
  }
  return { name: 'disk', everyMs: 10_000, run };
}

export function upkeepOf(settings: Settings, { db, files }: Connection, heavyTasks: HeavyTasks, log: Log): Job[] {
  const jobs = settings.backups > 0 ? [dailyBackups(settings, db, heavyTasks, log)] : [];
  if (!files) return jobs;
  return [
    ...jobs,
    diskWatch(settings.dataDir, log),
    { name: 'checkpoint', everyMs: MINUTE, waitsFirst: true, run: files.checkpoint },
    { name: 'vacuum', everyMs: HOUR, waitsFirst: true, run: files.vacuum },
  ];
}
