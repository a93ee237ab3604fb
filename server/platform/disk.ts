import { statfs } from 'node:fs/promises';
import { type Finding, findingsAbout } from './finding';
import { codeOf } from './start-error';

const LOW_BYTES = 500e6;
/** The free space to keep in reserve. The embedded database grows its write-ahead log 16 MB at a time. */
export const RESERVE_BYTES = 50e6;

const { ok, warning, problem } = findingsAbout('Disk');

export const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;

/** Whether a write failed for want of room: on the disk, in a quota, or under a limit on a file's size. */
export const isDiskFull = (error: unknown): boolean => ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error) ?? '');

export const diskIsFull = (folder: string): string =>
  `The disk that holds ${folder} is full. Nothing that was saved is lost. Free some space, and start Sorcery again.`;

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

export async function checkDisk(folder: string): Promise<Finding> {
  const free = await freeBytes(folder);
  if (free >= LOW_BYTES) return ok(`${megabytes(free)} is free in ${folder}.`);
  const text = `The disk is nearly full: ${megabytes(free)} is free in ${folder}. Free some space.`;
  return free < RESERVE_BYTES ? problem(text) : warning(text);
}
