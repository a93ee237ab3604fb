// Tries each procedure and route at its limit, on a server with little memory, while two others play a game on it.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '@/scripts/postgres.mjs';
import { type Account, challengeGame, newAccount, signIn } from '@/server/testing/client';
import { emptyDatabase } from '@/server/testing/databases';
import { serve, sorcery } from '@/server/testing/process';
import { aggressive } from '@/server/testing/strategy';
import { buildSite } from '../load/site';
import { report } from '../report';
import { type Load, loadsOn } from './loads';
import { HOARDER, seedHoard } from './seed';

const HEAP_MB = 256;
const TOKEN = 'a-token-for-benchmarks';
const MOVE_EVERY_MS = 200;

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
const backUp: Load = async () => {
  const { status } = await sorcery(['backup', join(env.SORCERY_DATA_DIR, 'site.backup')], env);
  return [{ status: status === 0 ? 200 : 500, bytes: 0 }];
};
const all = { ...loadsOn(server.url, await signIn(server.url, HOARDER), hoard), 'sorcery backup': backUp };
for (const [name, load] of Object.entries(all)) {
  const cpuBefore = await metric('process_cpu_seconds_total');
  const answers = await load();
  const answered = answers.filter(({ status }) => status < 300).length;
  loads[name] = {
    answered,
    refused: answers.length - answered,
    largestKB: Math.max(...answers.map(({ bytes }) => bytes)) / 1000,
    cpuMsEach: (((await metric('process_cpu_seconds_total')) - cpuBefore) * 1000) / answers.length,
    slowestMoveMs: Math.max(0, ...waits),
  };
  waits = [];
  failed += answers.filter(({ status }) => status >= 500).length;
  peakMB = Math.max(peakMB, (await metric('process_resident_memory_bytes')) / 1e6);
  console.error(
    name,
    JSON.stringify(loads[name], (_, value) => (typeof value === 'number' ? Math.round(value) : value)),
  );
}
playing = false;
await game;
const status = await server.stop();
await drop();
cluster?.stop();

const slowestMoveMs = Math.max(...Object.values(loads).map((load) => load.slowestMoveMs ?? 0));
report(`One caller at every limit, with a heap of ${HEAP_MB} MB`, { ...loads, peakMB, slowestMoveMs, failed });
process.exit(status === 0 && failed === 0 ? 0 : 1);
