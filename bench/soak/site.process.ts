// One site's year, in a process of its own so that the memory is its alone. It prints its readings as JSON.
import { sql } from 'drizzle-orm';
import { HeavyTasks, upkeepOf } from '@/server/operator';
import { execute, only } from '@/server/platform/db';
import { connect } from '@/server/platform/db/connect';
import { migrate } from '@/server/platform/db/migrate';
import { createLog } from '@/server/platform/log';
import { readSettings } from '@/server/platform/settings';
import { beat } from '@/server/platform/site-clock';
import { createServices } from '@/server/services';
import { stopClock, takeOverClockOf } from '@/server/testing/clock';
import { clubNight, foundClub } from './club';

const DAY = 86_400_000;
const WEEKS_A_QUARTER = 13;
/** A year has too many seconds to run these as often as a server does. */
const SLOWED: Record<string, number> = { vacuum: 7 * DAY, checkpoint: DAY, backups: 45 * DAY };
/** What comes and goes with play, and so must not pile up. */
const PASSING = ['challenges', 'ended_sessions', 'notices', 'quest_progress', 'rate_limits', 'trades'];

const settings = readSettings(process.env);
const log = createLog('error');
if (settings.databaseUrl) await takeOverClockOf(settings.databaseUrl);
const connection = await connect(settings, log);
const { db } = connection;
await connection.dbWithoutTimeouts.transaction((tx) => migrate(tx));
await beat(db);
const services = await createServices(settings, connection, log);
const heavyTasks = new HeavyTasks(settings, connection, log);
const jobs = [
  { name: 'heartbeat', everyMs: 1000, run: () => beat(services.db) },
  ...services.modules.flatMap((module) => module.jobs(services)),
  ...upkeepOf(settings, connection, heavyTasks, log),
];
// Autovacuum goes by the real clock.
if (!connection.files)
  jobs.push({ name: 'vacuum', everyMs: 0, run: async () => void (await db.execute(sql`vacuum analyze`)) });

const tick = stopClock(connection);
const lastRun = new Map<string, number>();
async function wait(ms: number): Promise<void> {
  await tick(ms);
  for (const { name, everyMs, run } of jobs) {
    if (Date.now() - (lastRun.get(name) ?? 0) < (SLOWED[name] ?? everyMs)) continue;
    lastRun.set(name, Date.now());
    await run();
  }
}

async function reading(games: number): Promise<Record<string, number>> {
  const counts = PASSING.map(
    (table) => sql`(select count(*)::int from ${sql.identifier(table)}) as ${sql.identifier(table)}`,
  );
  const stored = await execute<Record<string, number>>(
    db,
    sql`select pg_database_size(current_database())::float8 / 1e6 as "databaseMB",
      (select sum(size)::float8 / 1e6 from pg_ls_waldir()) as "logMB", ${sql.join(counts, sql`, `)}`,
  );
  gc?.();
  const { heapUsed, rss } = process.memoryUsage();
  return { games, heapMB: heapUsed / 1e6, residentMB: rss / 1e6, ...only(stored) };
}

const members = await foundClub(services);
const readings = [];
for (let quarter = 1, games = 0; quarter <= 6; quarter++) {
  for (let day = 0; day < 7 * WEEKS_A_QUARTER; day++) {
    // For the last two quarters nobody comes.
    if (day % 7 === 0 && quarter <= 4) games += await clubNight(services, members, wait);
    await wait(DAY - (Date.now() % DAY));
  }
  readings.push(await reading(games));
  console.error(`  quarter ${quarter}: ${games} games`);
}
const audit = await heavyTasks.perform('audit', []);
if (!audit.ok) throw new Error(audit.text);
await services.close();
await connection.close();
console.log(JSON.stringify(readings));
process.exit(0);
