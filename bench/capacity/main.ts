import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { seededRandom } from '@/engine';
import { startPostgres } from '@/scripts/postgres.mjs';
import { chooseCommand, type Seat, sorcerySeat } from '../load/seat';
import { buildSite, type LoadedSite, startSite } from '../load/site';
import { report } from '../report';

const { values } = parseArgs({
  options: {
    json: { type: 'boolean' },
    profile: { type: 'boolean' },
    games: { type: 'string', default: '200,2000,5000' },
    settle: { type: 'string', default: '120' },
  },
});

const MOVE_EVERY_MS = 3000;
const WARM_UP_MOVES = 3;
const MEASURED_MOVES = 20;
/** Long enough for the server to drop ended games, and for V8's idle collection, which can wait 100 seconds. */
const SETTLE_MS = Number(values.settle) * 1000;
const MB = 2 ** 20;

const random = seededRandom(1);

/** Makes a move every three seconds, and gives each one's time from submitting to the opponent seeing it. */
async function pace(seats: Seat[], moves: number): Promise<number[]> {
  const latencies: number[] = [];
  // Moves keep to their timetable however slow the server is.
  const start = performance.now() + random() * MOVE_EVERY_MS;
  for (let made = 0; made < moves; made++) {
    await sleep(start + made * MOVE_EVERY_MS - performance.now());
    const [mover, opponent] = seats[0]?.sight.legal.length ? seats : seats.toReversed();
    const command = mover && chooseCommand(mover.sight, random);
    if (!command || !opponent) break;
    const sent = performance.now();
    const seen = (seat: Seat): Promise<number> =>
      new Promise((resolve) => (seat.onSight = () => resolve(performance.now())));
    const arrivals = Promise.all([seen(opponent), seen(mover)]);
    mover.submit(command);
    latencies.push((await arrivals)[0] - sent);
  }
  return latencies;
}

async function memoryOf(site: LoadedSite) {
  return {
    residentMb: (await site.metric('process_resident_memory_bytes')) / MB,
    heapMb: (await site.metric('nodejs_heap_size_used_bytes')) / MB,
  };
}

/** Reads the resident size every few seconds until `work` is done. */
async function peakResidentMb(site: LoadedSite, work: Promise<unknown>): Promise<number> {
  const done = work.then(() => true);
  let peak = 0;
  do peak = Math.max(peak, await site.metric('process_resident_memory_bytes'));
  while (!(await Promise.race([done, sleep(MOVE_EVERY_MS, false)])));
  return peak / MB;
}

async function hold(postgresUrl: string, count: number) {
  const site = await startSite(postgresUrl);
  const idle = await memoryOf(site);
  const started = await site.startGames(count);
  const games = await pLimit(8).map(started, ({ gameId, cookies }) =>
    Promise.all(cookies.map((cookie) => sorcerySeat(site, gameId, cookie))),
  );
  await Promise.all(games.map((seats) => pace(seats, WARM_UP_MOVES)));

  const cpuBefore = await site.metric('process_cpu_seconds_total');
  const playing = Promise.all(games.map((seats) => pace(seats, MEASURED_MOVES)));
  const peakMb = await peakResidentMb(site, playing);
  const latencies = (await playing).flat().sort((a, b) => a - b);
  const cpuMsPerMove = (((await site.metric('process_cpu_seconds_total')) - cpuBefore) * 1000) / latencies.length;

  // A hundred at once, each followed by its pages' requests. A page throws if it is told to try again.
  const endedAt = performance.now();
  await pLimit(100).map(games, async (seats, at) => {
    await seats[0]?.page.mutate('game.concede', { gameId: started[at]?.gameId });
    await Promise.all(seats.flatMap(({ page }) => [...page.asking]));
  });
  const endingsPerSecond = (count * 1000) / (performance.now() - endedAt);
  for (let waited = 0; games.flat().some(({ sight }) => !sight.over); waited++) {
    if (waited > 120) throw new Error('Some games did not end.');
    await sleep(1000);
  }
  await sleep(2000);
  for (const seat of games.flat()) seat.close();
  await sleep(SETTLE_MS);
  const after = { ...(await memoryOf(site)), cachedGames: await site.metric('sorcery_cached_games') };
  await site.stop();

  const percentile = (share: number): number | undefined => latencies[Math.floor(latencies.length * share)];
  const kbPerGame = ((peakMb - idle.residentMb) * 1024) / count;
  return {
    moves: latencies.length,
    p50Ms: percentile(0.5),
    p95Ms: percentile(0.95),
    p99Ms: percentile(0.99),
    cpuMsPerMove,
    kbPerGame,
    endingsPerSecond,
    idle,
    peakMb,
    after,
  };
}

buildSite();
const postgres = await startPostgres({ durable: true });
const figures: Record<string, unknown> = {};
for (const count of values.games.split(',')) figures[`games${count}`] = await hold(postgres.url, Number(count));
postgres.stop();
report('Live games on one server', figures);
