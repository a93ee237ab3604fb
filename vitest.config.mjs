import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    include: ['{app,cli,engine,scripts,server}/**/*.test.{ts,tsx}'],
    globalSetup: 'scripts/vitest-setup.mjs',
    // By default Vitest leaves a core free, which halves a two-core machine.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Time-outs catch hangs; speed is judged by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
