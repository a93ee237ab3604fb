import { on, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { RULESET_1 } from '@/engine';
import { TestSite } from '../testing';
import { startGame } from '../testing/games';
import { longGame, storeGame } from '../testing/long-game';
import { Sockets } from './sockets';

test('a watcher far behind gets every move at its own pace, and nothing piles up for it', async () => {
  const site = new TestSite('embedded');
  await site.open();
  const { gameId } = await startGame(site, 'challenge');
  await storeGame(site.db, gameId, longGame(RULESET_1, 500));

  const sockets = new Sockets(await site.anotherServer(), 'secret');
  const server = createServer().on('upgrade', (...upgrade) => void sockets.upgrade(...upgrade));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const connected = once(server, 'connection');
  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}/ws`);
  onTestFinished(async () => {
    client.terminate();
    server.close();
    await site.close();
  });
  const [[stream]] = (await Promise.all([connected, once(client, 'open')])) as [[Socket], unknown];

  client.pause();
  const params = { path: 'game.watch', input: { gameId, lastEventId: 0 } };
  client.send(JSON.stringify({ id: 1, method: 'subscription', params }));
  await expect.poll(() => stream.writableNeedDrain, { timeout: 20_000 }).toBe(true);
  expect(stream.writableLength).toBeLessThan(500_000);

  const messages = on(client, 'message', { close: ['close'] });
  client.resume();
  const seqs = [];
  for await (const [message] of messages) {
    const { result } = JSON.parse(String(message));
    if (result.type === 'data' && seqs.push(Number(result.id)) === 500) break;
  }
  expect(seqs).toEqual(Array.from({ length: 500 }, (_, index) => index + 1));
  expect(stream.bytesWritten).toBeGreaterThan(16e6);
});
