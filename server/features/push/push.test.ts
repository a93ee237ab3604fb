import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeSite, type TestPlayer } from '../../testing';
import { passTurns, startGameByDays } from '../../testing/games';
import { newBrowser } from '../../testing/push';
import { conductEvents } from '../events';
import { announceTurns } from '../reminders';
import { deliverPushes } from '.';
import { isPushService } from './services';

test.each([
  ['https://fcm.googleapis.com/fcm/send/abc', true],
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
    while (!(await b.api.queue.status()).gameId) await conductEvents(site.services);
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
