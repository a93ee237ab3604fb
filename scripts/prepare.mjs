// npm runs this after `npm install` in a checkout, before `npm pack`, and in its own clone for an install from git.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildSite } from './build-site.mjs';
import { bundle, bundleTypes } from './bundle.mjs';
import { install, markInstalled, root } from './project.mjs';

const hasBuildTools = existsSync(join(root, 'node_modules/esbuild'));

// Without the tools, an install was told to leave them out. A package, though, is no use without its build.
if (hasBuildTools || !existsSync(join(root, 'node_modules')) || process.env.npm_command === 'pack') {
  await (hasBuildTools && ['install', 'ci'].includes(process.env.npm_command) ? markInstalled() : install());
  await bundle();
  await bundleTypes();
  await buildSite();
}
