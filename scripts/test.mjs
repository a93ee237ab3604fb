import { buildSite } from './build-site.mjs';
import { bundle, bundleTypes } from './bundle.mjs';
import { installChromium } from './chromium.mjs';
import { install, run, runPackage } from './project.mjs';

const build = () => bundle().then(bundleTypes).then(buildSite);

const CHECKS = {
  Formatting: () => runPackage('prettier', 'prettier', ['--check', '--log-level=warn', '.']),
  Build: build,
  Types: () => runPackage('typescript', 'tsc', []),
  'The benchmarks’ types': () => runPackage('typescript', 'tsc', ['--project', 'bench']),
  Lint: () => runPackage('eslint', 'eslint', ['--max-warnings=0', '.']),
  Imports: () => run(process.execPath, ['scripts/check-imports.mjs']),
  'Unused exports': () => runPackage('knip', 'knip', []),
  'Unit and database tests': () => runPackage('vitest', 'vitest', ['run', '--project=!drills']),
  'Browser tests': () => runPackage('@playwright/test', 'playwright', ['test', '--project=journeys']),
};

const DRILLS = {
  Build: build,
  'Fault drills': () => runPackage('vitest', 'vitest', ['run', '--project=drills']),
  'Browser drills': () => runPackage('@playwright/test', 'playwright', ['test', '--project=drills']),
};

await install();
installChromium();
for (const [name, step] of Object.entries(process.argv.includes('--drills') ? DRILLS : CHECKS)) {
  console.log(`\n== ${name}`);
  const started = Date.now();
  await step();
  console.log(`== ${name}: done in ${Math.round((Date.now() - started) / 1000)} s`);
}
