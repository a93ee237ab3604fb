import { rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, runPackage, sourceFiles, whenStale } from './project.mjs';

const SOURCES = ['cli', 'engine', 'server'];

/** Each `NAME.thread.ts` is the entry of a worker thread, and becomes `dist/NAME.thread.js`. */
function entryPoints() {
  const threads = sourceFiles(SOURCES).filter((file) => file.endsWith('.thread.ts'));
  return {
    sorcery: 'cli/main.ts',
    engine: 'engine/library/index.ts',
    ...Object.fromEntries(threads.map((file) => [basename(file, '.ts'), file])),
  };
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

/**
 * Bundles the `sorcery` command and the library `sorcery/engine`. They are split into chunks, so that the library and
 * the terminal game load nothing of the site.
 */
export function bundle() {
  return whenStale('dist/.built', [...SOURCES, 'package.json', 'scripts/bundle.mjs'], async () => {
    const { build } = await import('esbuild');
    rmSync(join(root, 'dist'), { recursive: true, force: true });
    await build({ ...NODE_BUNDLE, entryPoints: entryPoints(), outdir: 'dist', splitting: true });
  });
}

/** Writes the library's types. It is slow, and no command needs it, so it is apart from `bundle` and follows it. */
export function bundleTypes() {
  return whenStale('dist/.typed', ['engine', 'tsconfig.library.json'], () => {
    runPackage('typescript', 'tsc', ['--project', 'tsconfig.library.json']);
    // Our imports have no extensions, which a user's compiler follows only in a folder that is not of ES modules.
    writeFileSync(join(root, 'dist/types/package.json'), '{ "type": "commonjs" }\n');
    writeFileSync(join(root, 'dist/engine.d.ts'), "export * from './types/library/index.js';\n");
  });
}
