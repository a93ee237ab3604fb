import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'next.config.mjs'))) return folder;
  if (dirname(folder) === folder) throw new Error('The Sorcery package is incomplete: next.config.mjs is missing.');
  return findRoot(dirname(folder));
}

/** The folder that holds `.next`, `dist` and `drizzle`, whether this code runs from source or from a bundle. */
export const PACKAGE_ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));
