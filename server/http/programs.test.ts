// The site as programs meet it: over real HTTP, with tokens, and with nothing but what it serves and documents.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { generateApi } from 'swagger-typescript-api';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { DEFAULT_DECK } from '@/engine';
import { readGameFile } from '@/engine/files';
import { SCOPES, type Scope } from '../api/operations';
import { type Account, freshName, newAccount, PASSWORD } from '../testing/client';
import { emptyDatabase } from '../testing/databases';
import { serve, type ServerProcess } from '../testing/process';
import { aggressive } from '../testing/strategy';

let database: Awaited<ReturnType<typeof emptyDatabase>>;
let server: ServerProcess;

beforeAll(async () => {
  database = await emptyDatabase('embedded');
  server = await serve(database.env);
});
afterAll(async () => {
  await server.stop();
  await database.drop();
});

async function withToken(scopes: readonly Scope[], bot?: true) {
  const account = await newAccount(server.url, freshName(), bot);
  const { id, token } = await account.api.token.create.mutate({ name: 'Test', scopes: [...scopes] });
  return { ...account, tokenId: id, token, headers: { authorization: `Bearer ${token}` } };
}

const readDocument = async () => (await fetch(`${server.url}/api/openapi.json`)).json();

/** Plays a person's side of a game to its end. */
async function playOut({ api }: Account, gameId: string) {
  for (let cursor: string | undefined; ;) {
    const next = await api.feed.next.query({ cursor });
    for (const event of next.events) {
      if (event.type === 'game-ended') return event.result;
      if (event.type === 'turn')
        await api.game.submit.mutate({ gameId, seq: event.seq, command: aggressive(event.legal) });
    }
    cursor = next.cursor;
  }
}

test('every documented call takes and gives what the OpenAPI document says', async () => {
  const { paths, components } = await readDocument();
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const check = (body, value: unknown, what: string) => {
    ajv.validate({ ...body.content['application/json'].schema, components }, value);
    expect(ajv.errors, what).toBeNull();
  };
  const uncalled = new Set(Object.keys(paths));
  const caller =
    (headers: object) =>
    async (name: string, input = {}) => {
      const path = `/api/trpc/${name}`;
      const { requestBody, responses } = paths[path].post;
      const request = { method: 'POST', headers: { ...headers, 'content-type': 'application/json' } };
      const response = await fetch(server.url + path, { ...request, body: JSON.stringify(input) });
      const answer = await response.json();
      check(requestBody, input, `the input of ${name}`);
      check(responses[response.status] ?? responses.default, answer, `the answer to ${name}`);
      if (response.ok) uncalled.delete(path);
      return response.ok ? answer.result.data : answer.error.data.refusal;
    };
  const [ada, ben, cat] = [await withToken(SCOPES), await withToken(SCOPES, true), await withToken(SCOPES)];
  const [a, b, c, session] = [
    caller(ada.headers),
    caller(ben.headers),
    caller(cat.headers),
    caller({ cookie: ada.cookie }),
  ];
  const { deckId } = ada;

  await caller({})('account.signUp', { name: freshName(), password: PASSWORD, bot: true });
  await session('token.revoke', { id: (await session('token.create', { name: 'Spare', scopes: ['read'] })).id });
  expect(await a('token.create', { name: 'More', scopes: ['read'] })).toEqual({
    code: 'scope-needed',
    values: { scopes: [] },
  });
  const { id } = await a('deck.create', { name: 'New', cards: ['Banish'] });
  await a('deck.save', await a('deck.get', { id }));
  await a('deck.delete', { id });
  await a('deck.import', { name: 'Read', text: '2 Banish\nNo such card' });
  await a('queue.join', { deckId, mode: 'casual' });
  await a('queue.leave');
  await a('game.abort', await a('bot.start', { deckId, level: 'novice' }));

  await b('challenge.close', await a('challenge.create', { deckId, to: ben.name, clock: { days: 1 } }));
  const challenge = await a('challenge.create', { deckId, to: ben.name });
  for (const name of ['challenge.mine', 'feed.next']) await b(name);
  await a('queue.status');
  await b('challenge.meet', { ...challenge, deckId: ben.deckId });
  const game = await b('challenge.accept', { ...challenge, deckId: ben.deckId });
  await a('challenge.get', challenge);
  let { cursor } = await b('feed.next');
  while (!(await a('game.get', game)).result) {
    for (const side of [a, b]) {
      const { seq, legal } = await side('game.get', game);
      if (legal.length > 0) await side('game.submit', { ...game, seq, command: aggressive(legal) });
    }
    ({ cursor } = await b('feed.next', { cursor, waitSeconds: 0 }));
  }
  for (const name of ['game.concede', 'game.claimWin', 'replay.get']) await a(name, game);

  const event = await a('event.create', { name: 'Club night', bots: true, rounds: 2 });
  await a('event.add', { ...event, name: ben.name });
  for (const [side, account] of [
    [a, ada],
    [b, ben],
    [c, cat],
  ] as const)
    await side('event.join', { ...event, deckId: account.deckId });
  await a('event.start', event);
  await expect.poll(async () => (await a('event.get', event)).pairings.length, { timeout: 30_000 }).toBe(2);
  for (const act of ['pause', 'resume', 'openLists']) await a(`event.${act}`, event);
  await a('event.addTime', { ...event, minutes: 5 });
  await a('event.correct', { ...event, round: 1, table: 1, outcome: 'draw' });
  await a('event.drop', { ...event, player: 2 });
  await c('event.leave', event);
  await a('event.end', event);
  await a('event.get', event);
  await a('event.cancel', await a('event.create', { name: 'Called off' }));

  await a('player.profile', { name: ben.name });
  const lists = `account.me card.list collection.get deck.list deck.banned event.list history.list history.files
    player.leaderboard player.online statistics.record statistics.cards statistics.matchups deck.browse`;
  for (const name of lists.split(/\s+/)) await a(name);
  expect([...uncalled]).toEqual([]);
});

test('a client that a stock tool makes from the document plays a game', async () => {
  const output = mkdtempSync(join(tmpdir(), 'sorcery-client-'));
  onTestFinished(() => rmSync(output, { recursive: true }));
  await generateApi({ spec: await readDocument(), output, fileName: 'client.ts', silent: true });
  const { Api } = await import(join(output, 'client.ts'));
  const { headers } = await withToken(['play'], true);
  const { api } = new Api({ securityWorker: () => ({ headers }) });
  const data = async (call) => (await call).data.result.data;

  const [deck] = await data(api.deckList({}));
  await api.botStart({ deckId: deck.id, level: 'novice' });
  let [events, cursor] = [[], undefined];
  while (events.at(-1)?.type !== 'game-ended') {
    ({ events, cursor } = await data(api.feedNext({ cursor })));
    for (const { gameId, seq, legal } of events)
      if (legal) await api.gameSubmit({ gameId, seq, command: aggressive(legal) });
  }
  expect(events.at(-1).result.reason).toBe('life');
});

const hasPython = !spawnSync('python3', ['--version']).error;
const EXAMPLES = [[process.execPath, 'bot.mjs'], ...(hasPython || process.env.CI ? [['python3', 'bot.py']] : [])];

test.each(EXAMPLES)(
  '%s runs the example %s, which plays a person and stops when its token is revoked',
  async (program, file) => {
    const [bot, person] = [await withToken(['play'], true), await newAccount(server.url)];
    const child = spawn(program, [join('docs/examples', file), server.url], {
      env: { ...process.env, SORCERY_TOKEN: bot.token },
    });
    onTestFinished(() => void child.kill());
    const [said, complaints, exit] = [child.stdout.toArray(), child.stderr.toArray(), once(child, 'exit')];
    const send = (format: 'classic' | 'standard', deckId: string) =>
      person.api.challenge.create.mutate({ deckId, to: bot.name, format });
    const answered = async (sent: { id: string }) => {
      await expect
        .poll(async () => (await person.api.challenge.get.query(sent)).status, { timeout: 60_000 })
        .not.toBe('open');
      return person.api.challenge.get.query(sent);
    };

    const classic = await person.api.deck.create.mutate({ name: 'Old', cards: [...DEFAULT_DECK.cards] });
    expect((await answered(await send('classic', classic.id))).status).toBe('declined');
    const { gameId } = await answered(await send('standard', person.deckId));
    expect((await playOut(person, gameId!)).reason).toBe('life');

    await bot.api.token.revoke.mutate({ id: bot.tokenId });
    expect(await exit).toEqual([1, null]);
    expect((await said).join('')).toContain(`Playing ${person.name} at ${server.url}/game/${gameId}`);
    expect((await complaints).join('')).toMatch(/revoked|session has ended/);
  },
);

test('a token opens a socket, within its scope, until it is revoked', async () => {
  const { api, name, headers, tokenId } = await withToken(['read']);
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws`, { headers });
  await once(socket, 'open');
  async function ask(path: string) {
    socket.send(JSON.stringify({ id: 1, method: 'query', params: { path } }));
    return JSON.parse(String((await once(socket, 'message'))[0]));
  }
  expect((await ask('account.me')).result.data.name).toBe(name);
  expect((await ask('account.export')).error.data.refusal.code).toBe('scope-needed');
  expect((await api.player.profile.query({ name })).online).toBe(false);

  const [[code]] = await Promise.all([once(socket, 'close'), api.token.revoke.mutate({ id: tokenId })]);
  expect(code).toBe(4401);
  await expect(once(new WebSocket(socket.url, { headers }), 'open')).rejects.toThrow('401');
});

test('a token downloads its owner’s games, and no page, export or file of the staff', async () => {
  const [reader, player] = [await withToken(['read']), await withToken(['play'])];
  await reader.api.game.concede.mutate(await reader.api.bot.start.mutate({ deckId: reader.deckId, level: 'novice' }));
  const get = (path: string, headers = reader.headers) => fetch(server.url + path, { headers, redirect: 'manual' });
  expect(readGameFile(await (await get('/history/games.ndjson')).text()).game.players).toContain(reader.name);
  expect(await (await get('/history/games.ndjson?from=2999-01-01T00:00:00Z')).text()).toBe('');
  const statuses = [
    await get('/history/games.ndjson?from=yesterday'),
    await get('/history/games.ndjson', { authorization: 'Bearer sorcery_guess' }),
    await get('/history/games.ndjson', player.headers),
    await get('/history/games.csv', player.headers),
    await get('/settings/data.json'),
    await get('/host/games.ndjson'),
    await get('/settings'),
  ].map(({ status }) => status);
  expect(statuses).toEqual([400, 401, 403, 403, 403, 403, 307]);
});

test('an account waits on its feed six times at most, whichever tokens it uses', async () => {
  const { api, headers, tokenId } = await withToken(['read']);
  const waits = Array.from({ length: 7 }, () => fetch(`${server.url}/api/trpc/feed.next`, { headers }));
  expect((await Promise.race(waits)).status).toBe(429);
  await expect(api.feed.next.query()).rejects.toThrow('6 times at once');
  await api.token.revoke.mutate({ id: tokenId });
  expect((await Promise.all(waits)).map(({ status }) => status).sort()).toEqual([...Array(6).fill(401), 429]);
});
