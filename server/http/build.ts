import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { PACKAGE_ROOT } from '../platform/package-root';

export interface Build {
  id: string;
  /** The addresses of its scripts, styles and fonts. */
  files: string[];
}

const FOLDER = join(PACKAGE_ROOT, '.next');

export async function readBuild(): Promise<Build> {
  const entries = await readdir(join(FOLDER, 'static'), { recursive: true, withFileTypes: true });
  return {
    id: await readFile(join(FOLDER, 'BUILD_ID'), 'utf8'),
    files: entries
      .filter(({ name }) => /\.(js|css|woff2)$/.test(name))
      .map(({ parentPath, name }) => `/_next/${relative(FOLDER, join(parentPath, name)).replaceAll(sep, '/')}`),
  };
}
