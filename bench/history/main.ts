// Shows that history, profiles and the leaderboard cost no more on a site that has played ten times the games.
import { sql } from 'drizzle-orm';
import { startPostgres } from '@/scripts/postgres.mjs';
import { createCaller } from '@/server/modules';
import { connect } from '@/server/platform/db/connect';
import { migrate } from '@/server/platform/db/migrate';
import { createLog } from '@/server/platform/log';
import { readSettings } from '@/server/platform/settings';
import { createServices } from '@/server/services';
import { report } from '../report';
import { type Reads, readsOn } from './reads';
import { seed } from './seed';

const SIZES = [100_000, 1_000_000] as const;
const WARM_UP = 50;
const SAMPLES = 300;

const log = createLog('error');
const postgres = await startPostgres();
const settingsFor = (database: string) =>
  readSettings({ SORCERY_RATE_LIMITS: 'off', DATABASE_URL: new URL(database, postgres.url).href });

async function openSite(games: number): Promise<{ reads: Reads; close: () => Promise<void> }> {
  console.error(`Seeding ${games.toLocaleString('en')} games...`);
  const admin = await connect(settingsFor('postgres'), log);
  await admin.db.execute(sql.raw(`create database games_${games}`));
  await admin.close();

  const settings = settingsFor(`games_${games}`);
  const connection = await connect(settings, log);
  await connection.dbWithoutTimeouts.transaction((tx) => migrate(tx));
  await seed(connection.dbWithoutTimeouts, games);
  await connection.dbWithoutTimeouts.execute(sql`checkpoint`);
  const services = await createServices(settings, connection, log);
  const reads = await readsOn(createCaller({ services, viewer: null, address: '127.0.0.1' }));
  return { reads, close: () => services.close().then(() => connection.close()) };
}

async function time(read: () => Promise<void>): Promise<number> {
  const started = performance.now();
  await read();
  return performance.now() - started;
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;

/** The two sites take turns, and take turns to go first, so that whatever else the machine does falls on both. */
async function compare(small: () => Promise<void>, large: () => Promise<void>) {
  const sites = [small, large].map((read) => ({ read, times: new Array<number>() }));
  for (let round = 0; round < WARM_UP + SAMPLES; round++) {
    for (const { read, times } of round % 2 ? sites : sites.toReversed()) times.push(await time(read));
  }
  const [smallMs = NaN, largeMs = NaN] = sites.map(({ times }) => median(times.slice(WARM_UP)));
  return { smallMs, largeMs, ratio: largeMs / smallMs };
}

const small = await openSite(SIZES[0]);
const large = await openSite(SIZES[1]);
const figures: Record<string, Awaited<ReturnType<typeof compare>>> = {};
// Object.keys forgets the type of the keys.
for (const name of Object.keys(small.reads) as (keyof Reads)[])
  figures[name] = await compare(small.reads[name], large.reads[name]);
await small.close();
await large.close();
postgres.stop();

report('History at two sizes of site (median of each read)', {
  smallGames: SIZES[0],
  largeGames: SIZES[1],
  ...figures,
  growth: Math.max(...Object.values(figures).map(({ ratio }) => ratio)),
});
