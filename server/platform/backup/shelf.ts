// The folder of automatic backups. A name says when its file was made, and which series it is of. Only the files of a
// database's own daily series are ever removed.
import { access, constants, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, StartError } from '../start-error';

/** The first releases named no series. */
const NAME = /^sorcery-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z(?:-([\w-]+))?\.backup(\.partial)?$/;

interface ShelvedBackup {
  file: string;
  madeAt: number;
  series: string | undefined;
  whole: boolean;
}

export function shelfPlace(folder: string, series: string, now: number): string {
  return join(folder, `sorcery-${new Date(now).toISOString().slice(0, 19).replaceAll(':', '')}Z-${series}.backup`);
}

/** Makes the folder if it is missing, and refuses one that can't be written. */
export async function prepareShelf(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new StartError(
      `Cannot keep backups in ${folder} (${codeOf(error)}). Set SORCERY_BACKUP_DIR to a folder that can be written.`,
    );
  }
}

/** Newest first. */
async function listBackups(folder: string): Promise<ShelvedBackup[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
    throw error;
  });
  return names
    .flatMap((name) => {
      const [, day, hour, minute, second, series, partial] = NAME.exec(name) ?? [];
      const madeAt = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
      return day && madeAt ? [{ file: join(folder, name), madeAt, series, whole: !partial }] : [];
    })
    .sort((a, b) => b.madeAt - a.madeAt);
}

/** Of any series. */
export async function newestOnShelf(folder: string): Promise<string | undefined> {
  return (await listBackups(folder)).find(({ whole }) => whole)?.file;
}

/** Keeps the newest `count` of a series up to now, and removes what a killed server left unfinished before them. */
export async function rotateBackups(folder: string, series: string, count: number, now: number): Promise<void> {
  const past = (await listBackups(folder)).filter((backup) => backup.series === series && backup.madeAt <= now);
  const kept = past.filter(({ whole }) => whole).slice(0, count);
  for (const backup of past) if (!kept.includes(backup)) await rm(backup.file, { force: true });
}
