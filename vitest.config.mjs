import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    projects: [
      // These need no build and no database, so they start at once.
      { extends: true, test: { name: 'pure', include: ['{app,bench,engine,scripts}/**/*.test.{ts,tsx}'] } },
      {
        extends: true,
        test: { name: 'server', include: ['{cli,server}/**/*.test.ts'], globalSetup: 'scripts/vitest-setup.mjs' },
      },
    ],
    // By default Vitest leaves a core free, which halves a two-core machine.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Time-outs catch hangs; speed is judged by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
