// `node scripts/screenshot.mjs` makes docs/table.png again.
import { bundle, NODE_BUNDLE } from './bundle.mjs';
import { install, run } from './project.mjs';

await install();
await bundle();

const { build } = await import('esbuild');
const outfile = 'bench/.out/screenshot/main.js';
await build({ ...NODE_BUNDLE, entryPoints: ['e2e/screenshot.ts'], outfile });
run(process.execPath, [outfile]);
