// A club's year on each database, and then an idle half-year, with a reading at the end of each quarter.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { startPostgres } from '@/scripts/postgres.mjs';
import { type DatabaseKind, emptyDatabase } from '@/server/testing/databases';
import { report } from '../report';

const SITE = fileURLToPath(new URL('site.process.js', import.meta.url));

async function soak(kind: DatabaseKind, serverUrl?: string): Promise<Record<string, (number | undefined)[]>> {
  console.error(`Soaking ${kind}...`);
  const { env, drop } = await emptyDatabase(kind, serverUrl);
  try {
    const output = execFileSync(process.execPath, ['--expose-gc', '--no-warnings', SITE], {
      env: { ...process.env, ...env, SORCERY_BACKUPS: '7' },
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    if (output.trim().includes('\n')) throw new Error(`The site logged errors:\n${output}`);
    const readings: Record<string, number>[] = JSON.parse(output);
    return Object.fromEntries(Object.keys(readings[0] ?? {}).map((name) => [name, readings.map((all) => all[name])]));
  } finally {
    await drop();
  }
}

const embedded = await soak('embedded');
const cluster = await startPostgres();
const postgres = await soak('postgres', cluster.url);
cluster.stop();
report("A club's year, by quarter, and two idle quarters", { embedded, postgres });
