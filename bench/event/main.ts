// One result in round 8 of a Swiss of 256, while every player has a page open, and two strangers play at another table.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import pLimit from 'p-limit';
import { seededRandom } from '@/engine';
import { startPostgres } from '@/scripts/postgres.mjs';
import { advanceTournaments } from '@/server/modules/tournaments';
import { stepStage } from '@/server/modules/tournaments/core/rounds';
import { readTournament } from '@/server/modules/tournaments/core/store';
import { backstage, signUpOn } from '@/server/testing/backstage';
import { challengeGame, newAccount } from '@/server/testing/client';
import { type DatabaseKind, emptyDatabase } from '@/server/testing/databases';
import { SimulatedPage } from '../load/page';
import { sorcerySeat } from '../load/seat';
import { buildSite, cookieOf, type LoadedSite, serveForLoad } from '../load/site';
import { report } from '../report';

const PLAYERS = 256;
const ROUND = 8;
const RESULTS = 15;
/** All that a result sets off is over by then. */
const WINDOW_MS = 1000;
const MOVE_EVERY_MS = 100;

const random = seededRandom(8);
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Plays the earlier rounds by ruling on each match, and starts the games of the last. */
function seedEvent(env: Record<string, string>) {
  return backstage(env, async (services) => {
    const players = [];
    while (players.length < PLAYERS) players.push(await signUpOn(services, `entrantz${players.length}`));
    const { event } = (await signUpOn(services, 'organiserz')).api;
    const clock = { turnSeconds: 600, bankSeconds: 1800 };
    const { id } = await event.create({ name: 'The open', rounds: ROUND + 1, breakSeconds: 0, minutes: 240, clock });
    for (const { api, deckId } of players) await api.event.join({ id, deckId });
    // Starting it would start the first round's games.
    await services.db.execute(sql`update events set stage = 'break'`);
    const step = async (due: 'pair' | 'break') => stepStage(services, await readTournament(services.db, id), due, []);
    await step('pair');
    while ((await event.get({ id })).round < ROUND) {
      await services.db.execute(sql`update event_matches set verdict = json_build_object('by', 'organiser', 'outcome',
        case hashtext(${String(random())}::text || first::text) & 1 when 0 then 'first' else 'second' end) where verdict is null`);
      await step('break');
      await step('pair');
    }
    await advanceTournaments(services);
    const seats = await Promise.all(
      players.map(async ({ api, session }) => ({ id: session.id, ...(await api.queue.status()) })),
    );
    return { id, seats };
  });
}

/** Starts a game between strangers, who end a turn ten times a second. Gives the function that stops them. */
async function playBeside(site: Pick<LoadedSite, 'url' | 'mark'>, waits: number[]): Promise<() => Promise<void>> {
  const { gameId, seats } = await challengeGame(await newAccount(site.url), await newAccount(site.url), null);
  const pages = await Promise.all(seats.map(({ cookie }) => sorcerySeat(site, gameId, cookie)));
  let playing = true;
  const game = (async () => {
    for (let turn = 0; playing && !pages[0]?.sight.over; turn++, await sleep(MOVE_EVERY_MS)) {
      const sent = performance.now();
      pages[turn % 2]?.submit({ type: 'end' });
      await Promise.all(pages.map((page) => new Promise((seen) => (page.onSight = seen))));
      waits.push(performance.now() - sent);
    }
  })();
  return async () => {
    playing = false;
    await game;
    for (const page of pages) page.close();
  };
}

async function measure(kind: DatabaseKind, postgresUrl?: string) {
  const { env, drop } = await emptyDatabase(kind, postgresUrl);
  const { id, seats } = await seedEvent(env);
  const site = await serveForLoad(env);
  const cookies = await Promise.all(seats.map((seat) => cookieOf(seat.id)));
  const pages = await pLimit(4).map(cookies, async (cookie) => {
    const page = await new SimulatedPage(site.url, cookie, site.mark()).opened();
    const { round } = await page.follow<{ round: number }>('event.get', { id });
    if (round !== ROUND) throw new Error(`The event is in round ${round}.`);
    return page;
  });

  const bytes = (): number => pages.reduce((sum, page) => sum + page.bytes, 0);
  async function window(act?: () => Promise<unknown> | undefined): Promise<{ cpuMs: number; kb: number }> {
    const [cpuBefore, bytesBefore] = [await site.metric('process_cpu_seconds_total'), bytes()];
    await Promise.all([act?.(), sleep(WINDOW_MS)]);
    const cpuMs = ((await site.metric('process_cpu_seconds_total')) - cpuBefore) * 1000;
    return { cpuMs, kb: (bytes() - bytesBefore) / 1000 };
  }

  await sleep(5 * WINDOW_MS);
  const [idle, results, waits] = [[], [], []] as [{ cpuMs: number }[], { cpuMs: number; kb: number }[], number[]];
  const gameIds = [...new Set(seats.map(({ gameId }) => gameId))].slice(0, RESULTS);
  for (const gameId of gameIds) {
    const stop = await playBeside(site, waits);
    idle.push(await window());
    const loser = pages[seats.findIndex((seat) => seat.gameId === gameId)];
    results.push(await window(() => loser?.mutate('game.concede', { gameId })));
    await stop();
  }
  for (const page of pages) page.close();
  await site.stop();
  await drop();
  return {
    resultCpuMs: median(results.map(({ cpuMs }) => cpuMs)),
    idleCpuMs: median(idle.map(({ cpuMs }) => cpuMs)),
    resultKb: Math.max(...results.map(({ kb }) => kb)),
    slowestMoveMs: Math.max(...waits),
  };
}

buildSite();
const embedded = await measure('embedded');
const cluster = await startPostgres({ durable: true });
const postgres = await measure('postgres', cluster.url);
cluster.stop();
const worse = (key: keyof typeof embedded): number => Math.max(embedded[key], postgres[key]);
report(`One result in round ${ROUND} of ${PLAYERS}`, {
  resultCpuMs: worse('resultCpuMs'),
  resultKb: worse('resultKb'),
  slowestMoveMs: worse('slowestMoveMs'),
  embedded,
  postgres,
});
