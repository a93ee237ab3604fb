// `node scripts/run-source.mjs FILE ARGUMENT...` runs one of the project's TypeScript files as a program.
import { basename } from 'node:path';
import { NODE_BUNDLE } from './bundle.mjs';
import { install, run } from './project.mjs';

const [entry, ...args] = process.argv.slice(2);
await install();
const { build } = await import('esbuild');
const outfile = `node_modules/.cache/${basename(entry, '.ts')}.mjs`;
await build({ ...NODE_BUNDLE, entryPoints: [entry], outfile });
run(process.execPath, [outfile, ...args]);
