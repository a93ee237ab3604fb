// `npm run record-release -- NAME` runs a built checkout on a small site, and keeps what it stored and what it answered
// in `fixtures/NAME`. It needs Postgres's programs.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { getUntypedClient } from '@trpc/client';
import { postgresBinaries, startPostgres } from '@/scripts/postgres.mjs';
import { PACKAGE_ROOT } from '../../platform/package-root';
import { emptyDatabase } from '../databases';
import { serve, sorcery } from '../process';
import { liveSmallSite } from './small-site';

type SmallSite = Awaited<ReturnType<typeof liveSmallSite>>;

/** These follow the time of day, or serve only the site's own pages. */
const UNSTEADY = ['expiresAt', 'online', 'log'];

async function askEverything({ players, finished, live, made, events }: SmallSite) {
  const answers = [];
  for (const { name, api } of players) {
    const questions: [string, unknown?][] = [
      ['account.export'],
      ['challenge.mine'],
      ['event.trophies', { name }],
      ['friend.ties'],
      ['history.list'],
      ['player.leaderboard'],
      ['player.profile', { name }],
      ['queue.status'],
      ['run.current'],
      ['statistics.record'],
      ['workshop.card', { id: made.cardId }],
      ['workshop.set', { id: made.setId }],
      ...Object.values(events).map((id): [string, unknown] => ['event.get', { id }]),
      ...Object.values(live).map((gameId): [string, unknown] => ['game.get', { gameId }]),
      ...finished.flatMap((gameId) =>
        ['game.get', 'replay.get', 'reward.forGame'].map((path): [string, unknown] => [path, { gameId }]),
      ),
    ];
    for (const [path, input] of questions) {
      answers.push({ name, path, input, answer: await getUntypedClient(api).query(path, input) });
    }
  }
  return answers;
}

/** The database as plain statements, without those that only set up psql's session. */
function dump(url: string) {
  const sql = execFileSync(join(postgresBinaries(), 'pg_dump'), ['--inserts', '--no-owner', '--no-privileges', url]);
  return sql.toString().replace(/^(--|\\|SET |SELECT pg_catalog\.set_config).*\n/gm, '');
}

const [name] = process.argv.slice(2);
if (!name) throw new Error('Name the release: npm run record-release -- NAME');
const folder = join(PACKAGE_ROOT, 'server/testing/releases/fixtures', name);
// Fails if the release has been recorded.
mkdirSync(folder);

const postgres = await startPostgres();
const { env, drop } = await emptyDatabase('postgres', postgres.url);
const server = await serve({ ...env, SORCERY_RATE_LIMITS: 'off' });

async function operator(...args: string[]) {
  const { status, stderr } = await sorcery(args, env);
  if (status !== 0) throw new Error(stderr);
}

const site = await liveSmallSite(server.url, operator);
const [keeper] = site.players;
const said = {
  live: site.live,
  events: site.events,
  recoveryCode: keeper!.recoveryCode,
  rulesVersion: (await keeper!.api.replay.get.query({ gameId: site.finished[0]! })).record!.setup.rulesVersion,
  cardStatistics: await keeper!.api.statistics.cards.query(),
  answers: await askEverything(site),
};
await server.stop();
await operator('audit');
await operator('backup', join(folder, 'site.backup'));
writeFileSync(join(folder, 'database.sql.gz'), gzipSync(dump(env.DATABASE_URL)));
const steady = JSON.stringify(said, (key, value) => (UNSTEADY.includes(key) ? undefined : value));
writeFileSync(join(folder, 'answers.json.gz'), gzipSync(steady));
await drop();
postgres.stop();
