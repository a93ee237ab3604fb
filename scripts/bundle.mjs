import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, sourceFiles, whenStale } from './project.mjs';

const SOURCES = ['cli', 'engine', 'server'];

/** Each `NAME.thread.ts` is the entry of a worker thread, and becomes `dist/NAME.thread.js`. */
function entryPoints() {
  const threads = sourceFiles(SOURCES).filter((file) => file.endsWith('.thread.ts'));
  return { sorcery: 'cli/main.ts', ...Object.fromEntries(threads.map((file) => [basename(file, '.ts'), file])) };
}

export const NODE_BUNDLE = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  packages: 'external',
  sourcemap: 'linked',
  sourcesContent: false,
  logLevel: 'warning',
};

/** Bundles the `sorcery` command. It is split into chunks, so that the terminal game loads nothing of the site. */
export function bundle() {
  return whenStale('dist/.built', [...SOURCES, 'package.json', 'scripts/bundle.mjs'], async () => {
    const { build } = await import('esbuild');
    rmSync(join(root, 'dist'), { recursive: true, force: true });
    await build({ ...NODE_BUNDLE, entryPoints: entryPoints(), outdir: 'dist', splitting: true });
  });
}
