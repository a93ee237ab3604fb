// `npm run record-games` adds recorded games for the cards that the tests' corpus does not cover yet.
import { NODE_BUNDLE } from './bundle.mjs';
import { install, run } from './project.mjs';

await install();
const { build } = await import('esbuild');
const outfile = 'node_modules/.cache/record-games.mjs';
await build({ ...NODE_BUNDLE, entryPoints: ['engine/files/testing/record-games.ts'], outfile });
run(process.execPath, [outfile]);
