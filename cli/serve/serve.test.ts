import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '@/scripts/postgres.mjs';
import { hasPostgres } from '@/server/testing';
import { challengeGame, httpClient, newAccount, signIn, socketClient } from '@/server/testing/client';
import { emptyDatabase, runSql } from '@/server/testing/databases';
import { serve, sorcery } from '@/server/testing/process';
import { aggressive } from '@/server/testing/strategy';

const embedded = await emptyDatabase('embedded');
afterAll(() => embedded.drop());

async function started(settings: Record<string, string>) {
  const server = await serve(settings);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server;
}

async function refusal(settings: Record<string, string>) {
  const { status, stderr } = await sorcery(['serve'], { ...embedded.env, ...settings });
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toHaveLength(1);
  return stderr;
}

describe('a server that cannot start says why in one line', () => {
  test('a taken port', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    onTestFinished(() => void other.close());
    expect(await refusal({ PORT: String(other.address().port) })).toMatch(/^Port \d+ is taken/);
  });

  test('an unreachable database, without its password', async () => {
    const line = await refusal({ DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/x` });
    expect(line).toMatch(/^Cannot reach the database/);
    expect(line).not.toContain('hunter2');
  });

  test('bad settings', async () => {
    expect(await refusal({ PORT: '80a', SORCERY_TRUSTED_PROXIES: 'everyone' })).toMatch(
      /^PORT must .* SORCERY_TRUSTED_PROXIES must/,
    );
  });

  test('a short secret', async () => {
    expect(await refusal({ NEXTAUTH_SECRET: 'x' })).toMatch(/^NEXTAUTH_SECRET must have at least 32 characters/);
  });

  test.runIf(hasPostgres)('a schema from a newer release', async () => {
    const { env, drop } = await emptyDatabase('postgres');
    onTestFinished(drop);
    await runSql(env.DATABASE_URL, 'create table schema_versions as select 999 as version');
    expect(await refusal(env)).toMatch(/schema version 999.*Upgrade Sorcery/);
  });
});

test('SIGKILL in the middle of a game loses no acknowledged move, no session, and no lock', async () => {
  const first = await started(embedded.env);
  expect(await refusal({})).toMatch(/^The data folder .* is in use/);
  const { gameId, seats } = await challengeGame(await newAccount(first.url), await newAccount(first.url));

  let last;
  for (let made = 0; made < 12; made++) {
    const { view } = await seats[0].api.game.get.query({ gameId });
    const player = seats[view.active];
    const { seq, legal } = await player.api.game.get.query({ gameId });
    last = { player, move: { gameId, seq, command: aggressive(legal) } };
    await player.api.game.submit.mutate(last.move);
  }
  const before = await seats[0].api.game.get.query({ gameId });
  await first.stop('SIGKILL');

  const second = await started(embedded.env);
  expect(await httpClient(second.url, seats[0].cookie).game.get.query({ gameId })).toEqual(before);
  expect(await httpClient(second.url, last!.player.cookie).game.submit.mutate(last!.move)).toEqual({ seq: 12 });

  const { api, socket } = socketClient(second.url, seats[1].cookie);
  await new Promise((onData) => api.game.watch.subscribe({ gameId }, { onData }));
  expect(await second.stop('SIGTERM')).toBe(0);
  await socket.close();
});

test('a site that the environment has closed is still closed after a plain restart', async () => {
  const { env, drop } = await emptyDatabase('embedded');
  onTestFinished(drop);
  await (await serve({ ...env, SORCERY_MEMBERS_ONLY: 'on' })).stop();
  const { url } = await started(env);
  expect(await httpClient(url).site.get.query()).toMatchObject({ membersOnly: true, needsInvite: true });
  expect((await fetch(`${url}/leaderboard`, { redirect: 'manual' })).status).toBe(303);
  await expect(newAccount(url)).rejects.toThrow('not the invite code');
});

test("operators' commands work while the embedded site serves, and a backup carries it to Postgres", async () => {
  const { env, drop } = await emptyDatabase('embedded');
  onTestFinished(drop);
  const { url } = await started(env);
  const [a, b] = [await newAccount(url), await newAccount(url)];
  const { gameId } = await challengeGame(a, b);
  const operator = async (...args: string[]) => {
    const { status, stdout, stderr } = await sorcery(args, env);
    return status === 0 ? stdout : `failed: ${stderr}`;
  };

  expect(await operator('grant-packs', a.name, '2')).toContain('2 more packs');
  expect((await a.api.collection.get.query()).packs).toBe(7);
  expect(await operator('rename', a.name, b.name)).toBe('failed: That name is taken.\n');
  await operator('rename', a.name, 'Renamed');
  const password = (await operator('reset-password', 'renamed')).trim().split(' ').at(-1)!;
  await operator('ban', b.name);
  await expect(b.api.deck.list.query()).rejects.toThrow('Sign in first.');
  await expect(signIn(url, b.name)).rejects.toThrow('banned');
  expect(await operator('audit')).toContain('the ledger balances');
  const file = join(env.SORCERY_DATA_DIR, 'site.backup');
  expect(await operator('backup', file)).toMatch(/^Wrote \d+ rows/);

  const target = await emptyDatabase(hasPostgres ? 'postgres' : 'embedded');
  onTestFinished(target.drop);
  const spoilt = gunzipSync(readFileSync(file))
    .toString()
    .replace(/"created_at":"[^"]+"/, '"created_at":"soon"');
  writeFileSync(`${file}.spoilt`, gzipSync(spoilt));
  expect(await sorcery(['restore', `${file}.spoilt`], target.env)).toEqual({
    status: 1,
    stdout: '',
    stderr: 'That failed: invalid input syntax for type timestamp with time zone: "soon"\n',
  });
  expect((await sorcery(['restore', file], target.env)).stdout).toMatch(/^Restored/);
  const moved = await started(target.env);
  const api = httpClient(moved.url, await signIn(moved.url, 'Renamed', password));
  expect((await api.collection.get.query()).packs).toBe(7);
  expect((await api.game.get.query({ gameId })).result?.reason).toBe('concession');
});
