import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.mjs';

/** The tests that sweep every page, imitate other browsers and proxies, or break the network. */
const DRILLS = '**/drills/*.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/site.ts',
  projects: [
    { name: 'journeys', testIgnore: DRILLS },
    { name: 'drills', testMatch: DRILLS },
  ],
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Time-outs catch hangs; speed is judged by the benchmarks.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    // Under this name the site is not a secure context, as on a club's network.
    launchOptions: launchOptions('--host-resolver-rules=MAP club.test 127.0.0.1'),
    viewport: { width: 1280, height: 720 },
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    actionTimeout: 30_000,
  },
});
