import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { root, runPackage, whenStale } from './project.mjs';

const INPUTS = ['app', 'engine', 'public', 'server/site.ts', 'next.config.mjs', 'package-lock.json'];

/** Once, and as tightly as can be. Next would gzip each file again for each visitor. */
function compressChunks() {
  const folder = join(root, '.next/static/chunks');
  for (const name of readdirSync(folder).filter((each) => /\.(js|css)$/.test(each))) {
    const bytes = readFileSync(join(folder, name));
    writeFileSync(join(folder, `${name}.br`), brotliCompressSync(bytes));
    writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes, { level: 9 }));
  }
}

export function buildSite() {
  return whenStale('.next/.built', INPUTS, () => {
    console.error('Building the site...');
    // Its standard output is a list of every route. Errors go to the other stream.
    runPackage('next', 'next', ['build'], { stdio: ['ignore', 'ignore', 2] });
    compressChunks();
  });
}
