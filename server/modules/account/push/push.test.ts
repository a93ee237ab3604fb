import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createCaller } from '@/server/modules';
import { announceTurns } from '@/server/modules/game/reminders';
import { advanceTournaments } from '@/server/modules/tournaments';
import { describeSite, type TestPlayer } from '@/server/testing';
import { passTurns, startGameByDays } from '@/server/testing/games';
import { newBrowser } from '@/server/testing/push';
import { deliverPushes, push } from '.';
import { MOST_TRIES, secondsToWait } from './retry';
import { isPushService } from './services';
import { pushQueue } from './tables';

test.each([
  ['https://fcm.googleapis.com/fcm/send/abc', true],
  ['https://jmt17.google.com/fcm/send/abc', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/abc', true],
  ['https://web.push.apple.com/abc', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=abc', true],
  ['http://fcm.googleapis.com/abc', false],
  ['https://fcm.googleapis.com:8443/abc', false],
  ['https://fcm.googleapis.com.example/abc', false],
  ['https://fcm.googleapis.com@cards.example/abc', false],
  ['https://cards.example\\@fcm.googleapis.com/', false],
  ['https://cards.example/#.push.apple.com', false],
  ['https://notpush.apple.com/abc', false],
  ['https://127.0.0.1/abc', false],
  ['fcm.googleapis.com', false],
])('%s is a push service: %s', (address, known) => expect(isPushService(address)).toBe(known));

test('a retry waits longer each time, and as long as the service asks', () => {
  const now = Date.parse('2030-01-01T00:00:00Z');
  expect([1, 2, 3, 20].map((tries) => secondsToWait(tries))).toEqual([15, 30, 60, 10_800]);
  const asked = ['600', '1', 'Tue, 01 Jan 2030 00:05:00 GMT', 'soon', '9'.repeat(400)];
  expect(asked.map((header) => secondsToWait(1, header, now))).toEqual([600, 15, 300, 15, 604_800]);
});

describeSite('push', (site) => {
  const received: { request: IncomingMessage; body: Buffer }[] = [];
  let respond = (response: ServerResponse): unknown => response.writeHead(201).end();
  const standIn = createServer(async (request, response) => {
    received.push({ request, body: Buffer.concat(await request.toArray()) });
    respond(response);
  });
  beforeAll(() => once(standIn.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => void standIn.close().closeAllConnections());

  const toStandIn: typeof fetch = (address, options) =>
    fetch(`http://127.0.0.1:${(standIn.address() as AddressInfo).port}${new URL(String(address)).pathname}`, options);

  /** Gives the function that delivers what is due, and reads what this browser got. */
  async function subscribed({ api }: TestPlayer) {
    const { subscription, read } = newBrowser();
    await api.push.subscribe(subscription);
    return async () => {
      await Promise.all([deliverPushes(site.services, toStandIn), deliverPushes(site.services, toStandIn)]);
      const own = received.splice(0).filter(({ request }) => subscription.endpoint.endsWith(request.url!));
      const { key } = await api.push.status();
      for (const { request } of own) expect(request.headers.authorization).toContain(`k=${key}`);
      return own.map(({ body }) => read(body));
    };
  }

  test('a challenge and a turn each arrive once, encrypted and signed, and name no card', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const news = await subscribed(b);
    const game = await startGameByDays(a, b);
    expect(await news()).toEqual([{ text: `${a.name} challenges you.`, href: expect.stringMatching('^/challenge/') }]);
    if (game.seats[0] === a) await passTurns(game, 1);
    await Promise.all([announceTurns(site.db), announceTurns(site.db)]);
    expect(await news()).toEqual([{ text: `${a.name} is waiting: it is your turn.`, href: `/game/${game.gameId}` }]);
  });

  test("an event's round arrives", async () => {
    const [a, b] = [await site.player(), await site.player()];
    const news = await subscribed(b);
    const { id } = await a.api.event.create({ name: 'Friday', breakSeconds: 0 });
    for (const { api, deckId } of [a, b]) await api.event.join({ id, deckId });
    await a.api.event.start({ id });
    while (!(await b.api.queue.status()).gameId) await advanceTournaments(site.services);
    expect(await news()).toMatchObject([{ text: 'Round 1 of “Friday”: your game has begun.' }]);
  });

  test('nothing goes to a browser after its sessions have ended, or to an address that is no service', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const news = await subscribed(b);
    await b.api.account.signOutEverywhere();
    await startGameByDays(a, b);
    expect(await news()).toEqual([]);
    const stray = { ...newBrowser().subscription, endpoint: 'https://cards.example/' };
    await expect(a.api.push.subscribe(stray)).rejects.toThrow('does not know the push service');
  });

  test('a notice is signed with the address of the page that subscribed, and kept for the longest turn', async () => {
    const { id, name } = await site.player();
    const viewer = { id, name, sessionVersion: 1 };
    await createCaller({
      services: site.services,
      viewer,
      address: '',
      origin: 'https://cards.example',
    }).push.subscribe(newBrowser().subscription);
    await push(site.db, [id], { text: 'Your turn.', href: '/game/a' });
    await deliverPushes(site.services, toStandIn);
    const [
      {
        request: { headers },
      },
    ] = received.splice(0);
    expect(JSON.parse(Buffer.from(headers.authorization.split('.')[1], 'base64url').toString()).sub).toBe(
      'https://cards.example',
    );
    expect(Number(headers.ttl)).toBeGreaterThan(6.9 * 86_400);
  });

  test('a busy, broken or unreachable service is tried again, within bounds, and a later notice replaces the earlier', async () => {
    const player = await site.player();
    const news = await subscribed(player);
    const tell = (text: string) => push(site.db, [player.id], { text, href: '/game/a' });
    const after = async (seconds: number, answer: typeof respond) => {
      respond = answer;
      await site.db.update(pushQueue).set({ dueAt: sql`due_at - make_interval(secs => ${seconds})` });
      return (await news()).map(({ text }) => text);
    };
    const status =
      (code: number, headers = {}) =>
      (response: ServerResponse) =>
        response.writeHead(code, headers).end();

    await tell('First');
    expect(await after(0, status(429, { 'retry-after': '3600' }))).toEqual(['First']);
    expect(await after(3000, status(503))).toEqual([]);
    expect(await after(600, status(503))).toEqual(['First']);
    expect(await after(600, (response) => response.destroy())).toEqual(['First']);
    await tell('Second');
    expect(await after(0, status(201))).toEqual(['Second']);
    expect(await after(1e6, status(201))).toEqual([]);

    await tell('Refused');
    expect([await after(0, status(400)), await after(1e6, status(400))]).toEqual([['Refused'], []]);
    await tell('Hopeless');
    let tries = 0;
    while ((await after(1e6, status(500))).length > 0) tries++;
    expect([tries, await site.db.$count(pushQueue)]).toEqual([MOST_TRIES, 0]);
  });

  test('play goes on while a service is silent, and an expired subscription is dropped', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const news = await subscribed(b);
    const game = await startGameByDays(a, b);
    const asked = new Promise<ServerResponse>((resolve) => (respond = resolve));
    const delivery = news();
    const held = await asked;
    await passTurns(game, 1);
    held.writeHead(410).end();
    await delivery;
    expect((await b.api.push.status()).endpoints).toEqual([]);
  });
});
