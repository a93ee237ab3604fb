import { buildSite } from './build-site.mjs';
import { bundle } from './bundle.mjs';
import { installChromium } from './chromium.mjs';
import { install, run, runPackage } from './project.mjs';

const STEPS = {
  Formatting: () => runPackage('prettier', 'prettier', ['--check', '--log-level=warn', '.']),
  Build: () => bundle().then(buildSite),
  Types: () => runPackage('typescript', 'tsc', []),
  Lint: () => runPackage('eslint', 'eslint', ['--max-warnings=0', '.']),
  Imports: () => run(process.execPath, ['scripts/check-imports.mjs']),
  'Unused exports': () => runPackage('knip', 'knip', []),
  'Unit and database tests': () => runPackage('vitest', 'vitest', ['run']),
  'Browser tests': () => runPackage('@playwright/test', 'playwright', ['test']),
};

await install();
installChromium();
for (const [name, step] of Object.entries(STEPS)) {
  console.log(`\n== ${name}`);
  const started = Date.now();
  await step();
  console.log(`== ${name}: done in ${Math.round((Date.now() - started) / 1000)} s`);
}
