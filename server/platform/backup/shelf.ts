// The folder of automatic backups. Their names say when they were made, and no other file there is ever touched.
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '../start-error';

const NAME = /^sorcery-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z\.backup(\.partial)?$/;

export interface ShelvedBackup {
  file: string;
  madeAt: number;
  whole: boolean;
}

export function shelfPlace(folder: string, now: number): string {
  return join(folder, `sorcery-${new Date(now).toISOString().slice(0, 19).replaceAll(':', '')}Z.backup`);
}

/** Newest first. */
async function shelved(folder: string): Promise<ShelvedBackup[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  });
  return names
    .flatMap((name) => {
      const [, day, hour, minute, second, partial] = NAME.exec(name) ?? [];
      const madeAt = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
      return day && madeAt ? [{ file: join(folder, name), madeAt, whole: !partial }] : [];
    })
    .sort((a, b) => b.madeAt - a.madeAt);
}

/** One from the future was made under a wrong clock, and must not put off the next. */
export async function latestBackup(folder: string, now: number): Promise<ShelvedBackup | undefined> {
  return (await shelved(folder)).find(({ whole, madeAt }) => whole && madeAt <= now);
}

/** Keeps the newest `count` up to now, and removes what a killed server left unfinished before them. */
export async function rotateBackups(folder: string, count: number, now: number): Promise<void> {
  const past = (await shelved(folder)).filter(({ madeAt }) => madeAt <= now);
  const kept = past.filter(({ whole }) => whole).slice(0, count);
  for (const backup of past) if (!kept.includes(backup)) await rm(backup.file, { force: true });
}
