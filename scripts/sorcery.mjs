// The `sorcery` command in a checkout: brings the bundle up to date, then becomes it.
import { buildSite } from './build-site.mjs';
import { bundle } from './bundle.mjs';
import { install } from './project.mjs';

await install();
await bundle();
if (process.argv[2] === 'serve' && !process.argv.includes('--dev')) await buildSite();

// npm starts scripts in the project's root, but paths on the command line are relative to where the user stands.
if (process.env.npm_lifecycle_event === 'sorcery') process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/sorcery.js');
