import { closeSync, openSync, readSync } from 'node:fs';
import { printable } from '@/engine/text';

/** A fault in what the user asked for. Its message is all that they need to see. */
export class UsageError extends Error {}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
};

export const shownPath = (path: string): string => printable(path, 300);

/** Reads at most one byte past `limit`: enough to tell that a file is too large, even one that never ends. */
export function readUpTo(path: string, limit: number): Uint8Array {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const buffer = Buffer.alloc(limit + 1);
    let length = 0;
    for (let read = 1; read > 0 && length <= limit; length += read) read = readSync(file, buffer, { offset: length });
    return buffer.subarray(0, length);
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
    throw new UsageError(`Cannot read ${shownPath(path)}: ${CAUSES[code] ?? code}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Runs a command to its exit status, which is 2 after a usage error. */
export async function reportingUsageErrors(command: () => Promise<number> | number): Promise<number> {
  try {
    return await command();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(error.message);
    return 2;
  }
}
