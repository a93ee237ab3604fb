import { bundle } from './bundle.mjs';
import { postgresBinaries, startPostgres } from './postgres.mjs';

const SKIPPED = 'SKIPPED: every test on real Postgres, races included. Install Postgres, or set TEST_DATABASE_URL.';

export async function setup() {
  // Tests start the real command and its worker threads, which run from the bundle.
  await bundle();
  if (process.env.TEST_DATABASE_URL) return;
  if (postgresBinaries()) {
    const cluster = await startPostgres();
    process.env.TEST_DATABASE_URL = cluster.url;
    return cluster.stop;
  }
  if (process.env.CI) throw new Error(SKIPPED);
  return () => console.error(`\n${'!'.repeat(SKIPPED.length)}\n${SKIPPED}\n${'!'.repeat(SKIPPED.length)}\n`);
}
