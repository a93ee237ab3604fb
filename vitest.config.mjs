import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const DRILLS = '**/*.drill.test.ts';
/** These replace modules, which would reach other files' tests if they shared a worker with them. */
const MOCKING = ['server/platform/db/embedded.test.ts', 'app/_kit/storage/stored.test.ts'];
const globalSetup = 'scripts/vitest-setup.mjs';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    projects: [
      // These need no build and no database, so they start at once.
      {
        extends: true,
        test: {
          name: 'pure',
          include: ['{app,bench,engine,scripts}/**/*.test.{ts,tsx}'],
          exclude: [...MOCKING, '**/node_modules/**'],
        },
      },
      {
        extends: true,
        test: { name: 'server', include: ['{cli,server}/**/*.test.ts'], exclude: [DRILLS, ...MOCKING], globalSetup },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING, isolate: true } },
      { extends: true, test: { name: 'drills', include: [`{cli,server}/${DRILLS}`], globalSetup } },
    ],
    // Loading the server anew for each file would take as long as the tests do.
    isolate: false,
    unstubGlobals: true,
    // By default Vitest leaves a core free, which halves a two-core machine.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Time-outs catch hangs; speed is judged by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
