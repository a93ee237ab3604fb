// `npm run bench -- NAME` bundles and runs bench/NAME/main.ts, which reads its own flags.
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundle, NODE_BUNDLE } from './bundle.mjs';
import { install, root, run, sourceFiles } from './project.mjs';

const names = readdirSync(join(root, 'bench')).filter((name) => existsSync(join(root, 'bench', name, 'main.ts')));
const [name, ...flags] = process.argv.slice(2);
if (!names.includes(name)) {
  console.error(`Usage: npm run -s bench -- NAME [--json], where NAME is one of: ${names.join(', ')}`);
  process.exit(2);
}

await install();
await install('bench');
await bundle();

const { build } = await import('esbuild');
const entries = sourceFiles([join('bench', name)]).filter((file) => /(\bmain|\.thread|\.process)\.ts$/.test(file));
const outdir = join('bench/.out', name);
await build({
  ...NODE_BUNDLE,
  entryPoints: Object.fromEntries(entries.map((file) => [basename(file, '.ts'), file])),
  outdir,
});
run(process.execPath, [join(outdir, 'main.js'), ...flags]);
