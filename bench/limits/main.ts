// Tries each procedure and route at its limit, on a server with little memory, while two others play a game on it.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '@/scripts/postgres.mjs';
import { type Account, challengeGame, newAccount } from '@/server/testing/client';
import { emptyDatabase } from '@/server/testing/databases';
import { seedHoard } from '@/server/testing/limits/seed';
import { serve, sorcery } from '@/server/testing/process';
import { aggressive } from '@/server/testing/strategy';
import { buildSite } from '../load/site';
import { report } from '../report';
import { type Answer, type Load, loadsOn } from './loads';

const HEAP_MB = 256;
const TOKEN = 'a-token-for-benchmarks';
const MOVE_EVERY_MS = 200;
const ALLOWANCE_MS = 60_000;

buildSite();
const cluster = process.argv.includes('--postgres') ? await startPostgres() : null;
const { env, drop } = await emptyDatabase(cluster ? 'postgres' : 'embedded', cluster?.url);
const hoard = await seedHoard(env);
const server = await serve(
  { ...env, SORCERY_METRICS_TOKEN: TOKEN, SORCERY_BACKUPS: '0', SORCERY_TRUSTED_PROXIES: 'loopback' },
  [],
  [`--max-old-space-size=${HEAP_MB}`],
);

async function metric(name: string): Promise<number> {
  const response = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${TOKEN}` } });
  return Number(new RegExp(`^${name} (.+)$`, 'm').exec(await response.text())?.[1]);
}

let waits: number[] = [];
let playing = true;
async function playBeside(a: Account, b: Account): Promise<void> {
  while (playing) {
    const { gameId, seats } = await challengeGame(a, b, null);
    for (let mover = 0; playing;) {
      const { game } = (seats[mover] ?? a).api;
      const { seq, legal, result } = await game.get.query({ gameId });
      if (result) break;
      if (legal.length === 0) {
        mover = 1 - mover;
        continue;
      }
      await sleep(MOVE_EVERY_MS);
      const started = performance.now();
      await game.submit.mutate({ gameId, seq, command: aggressive(legal) });
      waits.push(performance.now() - started);
    }
  }
}

const game = playBeside(await newAccount(server.url), await newAccount(server.url));
const loads: Record<string, Record<string, number>> = {};
let [peakMB, failed] = [0, 0];
const unanswered: string[] = [];
const backUp = async (): Promise<Answer[]> => {
  const { status } = await sorcery(['backup', join(env.SORCERY_DATA_DIR, 'site.backup')], env);
  return [{ status: status === 0 ? 200 : 500, bytes: 0 }];
};

/** If earlier loads have used up the account's allowance, this one waits for the next. */
async function measure(load: Load): Promise<{ answers: Answer[]; cpuMs: number }> {
  const send = await load.prepare().catch((error) => {
    if (error.data?.httpStatus !== 429) throw error;
    return sleep(ALLOWANCE_MS).then(load.prepare);
  });
  const cpuBefore = await metric('process_cpu_seconds_total');
  waits = [];
  const answers = await send();
  const cpuMs = ((await metric('process_cpu_seconds_total')) - cpuBefore) * 1000;
  if (answers.some(({ status }) => status !== 429)) return { answers, cpuMs };
  await sleep(ALLOWANCE_MS);
  return measure(load);
}

const all: Record<string, Load> = {
  'sorcery backup': { prepare: async () => backUp },
  ...(await loadsOn(server.url, hoard)),
};
for (const [name, load] of Object.entries(all)) {
  const { answers, cpuMs } = await measure(load).catch((error: Error) => ({
    answers: [{ status: 400, bytes: 0, message: `It could not be set up: ${error.message}` }],
    cpuMs: 0,
  }));
  // A move that the load held up is answered just after it.
  await sleep(MOVE_EVERY_MS / 2);
  const answered = answers.filter(({ status }) => status < 300).length;
  loads[name] = {
    answered,
    refused: answers.length - answered,
    largestKB: Math.max(...answers.map(({ bytes }) => bytes)) / 1000,
    cpuMsEach: cpuMs / answers.length,
    slowestMoveMs: Math.max(0, ...waits),
  };
  if (answered === 0 && !load.refused) unanswered.push(`${name}: ${answers[0]?.message ?? answers[0]?.status}`);
  // A picture that finds its queue full is told to come back, which is no failure.
  failed += answers.filter(({ status }) => status >= 500 && status !== 503).length;
  peakMB = Math.max(peakMB, (await metric('process_resident_memory_bytes')) / 1e6);
  console.error(
    name,
    JSON.stringify(loads[name], (_, value) => (typeof value === 'number' ? Math.round(value) : value)),
  );
}
for (const line of unanswered) console.error(`Nothing was measured for ${line}`);
playing = false;
await game;
const status = await server.stop();
await drop();
cluster?.stop();

const slowestMoveMs = Math.max(...Object.values(loads).map((load) => load.slowestMoveMs ?? 0));
report(`One caller at every limit, with a heap of ${HEAP_MB} MB`, { ...loads, peakMB, slowestMoveMs, failed });
process.exit(status === 0 && failed === 0 && unanswered.length === 0 ? 0 : 1);
