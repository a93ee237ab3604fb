import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { randomId } from '../platform/random-id';
import { type Account, challengeGame, newAccount, signIn } from '../testing/client';
import { emptyDatabase } from '../testing/databases';
import { serve, type ServerProcess } from '../testing/process';

const METRICS_TOKEN = 'sixteen-characters';
let database: Awaited<ReturnType<typeof emptyDatabase>>;
let server: ServerProcess;
let account: Account;

beforeAll(async () => {
  database = await emptyDatabase('embedded');
  server = await serve({ ...database.env, SORCERY_METRICS_TOKEN: METRICS_TOKEN });
  account = await newAccount(server.url);
});
afterAll(async () => {
  await server.stop();
  await database.drop();
});

const post = (path: string, body: string, headers = {}) =>
  fetch(`${server.url}/api/${path}`, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', cookie: account.cookie, ...headers },
  });

async function open(headers = {}, query = '') {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws${query}`, { headers });
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return socket;
}

/** Sends the calls, and gives the first reply to each. */
function call(socket: WebSocket, calls: [method: string, path: string, input?: unknown][]) {
  const replies = new Map();
  calls.forEach(([method, path, input], id) => socket.send(JSON.stringify({ id, method, params: { path, input } })));
  return new Promise<{ error?: { message: string } }[]>((resolve) =>
    socket.on('message', (text) => {
      const reply = JSON.parse(String(text));
      if (reply.result?.type !== 'started' && !replies.has(reply.id)) replies.set(reply.id, reply);
      if (replies.size === calls.length) resolve([...replies.values()]);
    }),
  );
}

test('a foreign Origin is refused on calls, sign-in and sockets; our own and an absent one are accepted', async () => {
  for (const origin of ['https://other.example', 'null', `http://127.0.0.1:${server.port + 1}`]) {
    expect((await post('trpc/queue.leave', '{}', { origin })).status).toBe(403);
    expect((await post('auth/callback/credentials', '{}', { origin })).status).toBe(403);
    await expect(open({ origin, cookie: account.cookie })).rejects.toThrow('403');
  }
  expect((await post('trpc/queue.leave', '{}', { origin: server.url })).status).toBe(200);
  expect((await post('trpc/queue.leave', '{}')).status).toBe(200);
  await open({ origin: server.url });
});

test('a page that was loaded for one account acts neither as a guest nor as the next account', async () => {
  const statusWith = async (headers: object) => (await post('trpc/puzzle.next', '', headers)).status;
  expect(await statusWith({ cookie: '' })).toBe(200);
  expect(await statusWith({ 'sorcery-account': randomUUID(), cookie: '' })).toBe(401);
  expect(await statusWith({ 'sorcery-account': randomUUID() })).toBe(401);
});

test('a signed-out socket may watch a game, and may not move', async () => {
  const { gameId } = await challengeGame(await newAccount(server.url), await newAccount(server.url));
  const socket = await open({ cookie: 'next-auth.session-token=forged' });
  expect(await call(socket, [['subscription', 'game.watch', { gameId }]])).toMatchObject([
    { result: { data: { data: { seq: 0, view: { viewer: 'spectator' } } } } },
  ]);
  expect(await call(socket, [['mutation', 'game.concede', { gameId }]])).toMatchObject([
    { error: { message: 'Sign in first.' } },
  ]);
});

test('bodies, batches and frames have a largest size', async () => {
  const large = await post('trpc/deck.import', JSON.stringify({ name: 'x', text: 'x'.repeat(1_100_000) }));
  expect([large.status, (await large.json()).error.message]).toEqual([413, expect.stringContaining('1 MB')]);
  expect((await post('auth/callback/credentials', 'x'.repeat(17_000))).status).toBe(413);
  for (const comma of [',', '%2C']) {
    const batch = await fetch(`${server.url}/api/trpc/${Array(21).fill('queue.counts').join(comma)}?batch=1`);
    expect([batch.status, (await batch.json()).error.message]).toEqual([400, 'A batch can hold 20 calls.']);
    const exports = await fetch(`${server.url}/api/trpc/account.export${comma}account.export?batch=1`);
    expect([exports.status, (await exports.json()).error.message]).toEqual([400, 'A batch can hold one export.']);
  }
  const socket = await open();
  socket.send('x'.repeat(17_000));
  expect((await once(socket, 'close'))[0]).toBeGreaterThan(1000);
});

test('an account has 12 sockets, and a socket 16 subscriptions', async () => {
  const { cookie } = await newAccount(server.url);
  const game = await challengeGame(await newAccount(server.url), await newAccount(server.url));
  for (let count = 1; count < 12; count++) await open({ cookie });
  const last = await open({ cookie });
  await expect(open({ cookie })).rejects.toThrow('429');
  const replies = await call(last, Array(17).fill(['subscription', 'game.watch', { gameId: game.gameId }]));
  expect(replies.flatMap(({ error }) => error?.message ?? [])).toEqual(['A socket can have 16 subscriptions.']);
});

test('a subscription that is stopped, or that fails, gives its place back', async () => {
  const socket = await open({ cookie: account.cookie });
  const replies = on(socket, 'message');
  async function ask(request: object) {
    socket.send(JSON.stringify({ id: 1, ...request }));
    for (;;) {
      const { result, error } = JSON.parse(String((await replies.next()).value[0]));
      if (result?.type !== 'started') return error?.message ?? result.type;
    }
  }
  const gameId = randomId();
  const live = { gameId: (await challengeGame(await newAccount(server.url), await newAccount(server.url))).gameId };
  for (let count = 0; count < 17; count++) {
    expect(await ask({ method: 'subscription', params: { path: 'game.watch', input: live } })).toBe('data');
    expect(await ask({ method: 'subscription.stop' })).toBe('stopped');
    const missing = { method: 'subscription', params: { path: 'game.watch', input: { gameId } } };
    expect(await ask(missing)).toBe('There is no such game.');
    expect(JSON.parse(String((await replies.next()).value[0])).result.type).toBe('stopped');
  }
});

test('a page’s stream is closed by a message that is no request, and by a flood of them', async () => {
  for (const messages of [['{"type":"export"}'], ['<'], Array(1001).fill('{"type":"ping"}')]) {
    const socket = await open({}, '?stream');
    for (const message of messages) socket.send(message);
    expect((await once(socket, 'close'))[0]).toBe(1008);
  }
});

test('ending the sessions closes open sockets', async () => {
  const { cookie, api } = await newAccount(server.url);
  const closed = once(await open({ cookie }), 'close');
  await api.account.signOutEverywhere.mutate();
  expect((await closed)[0]).toBe(4401);
});

test('without a configured proxy, a forwarded address does not dodge a limit', async () => {
  const { name } = await newAccount(server.url);
  const body = JSON.stringify({ name, recoveryCode: 'wrong', password: 'long enough' });
  const statuses = [];
  for (let guess = 0; guess < 11; guess++) {
    const forged = { 'x-forwarded-for': `127.0.0.${guess + 2}`, 'x-sorcery-address': `127.0.0.${guess + 2}` };
    statuses.push((await post('trpc/account.recover', body, forged)).status);
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
  await expect(signIn(server.url, name)).rejects.toThrow('Too many wrong passwords');
});

test('bad input gets a plain message and no stack', async () => {
  for (const body of ['{', '[]', '{"gameId":"\\u0000","seq":-1}']) {
    const response = await post('trpc/game.submit', body);
    expect(response.status).toBe(400);
    expect(await response.text()).not.toMatch(/stack|node_modules|\.js:/);
  }
});

test('a malformed address is no fault of the server', async () => {
  const folders = [
    '',
    '/players',
    '/game',
    '/replay',
    '/cards',
    '/challenge',
    '/decks',
    '/api/trpc',
    '/api/auth',
    '/_next/static',
  ];
  const paths = folders.flatMap((folder) =>
    ['%', '%E0%A4', '%00', '%25', '%2500', '%ED%A0%80'].map((end) => `${folder}/${end}`),
  );
  const queries = ['/history', '/leaderboard', '/stats', '/sign-in', '/cards'].flatMap((page) =>
    ['%', '%00'].map(
      (value) =>
        `${page}?${['next', 'page', 'before', 'player', 'q', 'name'].map((key) => `${key}=${value}`).join('&')}`,
    ),
  );
  const failed = [];
  for (const path of [...paths, ...queries, '//', '//[']) {
    const response = await fetch(server.url + path, { headers: { cookie: account.cookie }, redirect: 'manual' });
    await response.text();
    if (response.status >= 500) failed.push(path);
  }
  expect(failed).toEqual([]);
  expect((await fetch(`${server.url}/players/%`)).status).toBe(404);
  expect(server.output()).not.toMatch(/"level":"error"|URIError/);
});

test('pages carry a content security policy with a fresh nonce, and the usual headers', async () => {
  const [first, second] = [await fetch(`${server.url}/sign-in`), await fetch(`${server.url}/sign-in`)];
  const nonceOf = ({ headers }: Response) =>
    /script-src 'self' 'nonce-([^']+)';/.exec(headers.get('content-security-policy')!)![1];
  expect(await first.text()).toContain(`nonce="${nonceOf(first)}"`);
  expect(nonceOf(second)).not.toBe(nonceOf(first));
  expect(first.headers.get('x-content-type-options')).toBe('nosniff');
  expect(first.headers.get('x-frame-options')).toBe('DENY');
});

test('a client that stops reading is dropped', async () => {
  const player = await newAccount(server.url);
  const socket = await open({ cookie: player.cookie });
  const isOnline = async () => (await player.api.player.profile.query({ name: player.name })).online;
  socket.on('error', () => undefined).pause();
  // An error quotes the name of an unknown procedure, so each of these makes a large answer.
  const ask = JSON.stringify({ id: 1, method: 'query', params: { path: 'x'.repeat(15_000) } });
  for (let round = 0; round < 30 && (await isOnline()); round++)
    for (let count = 0; count < 100; count++) socket.send(ask);
  await expect.poll(isOnline, { timeout: 60_000 }).toBe(false);
});

test('health is public, and metrics need the token', async () => {
  expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
  const metrics = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
  expect(await metrics.text()).toContain('sorcery_sockets');
});
