import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { PING_GROUPS, Pings } from './pings';

async function pinging() {
  const pings = new Pings();
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  onTestFinished(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  async function join(autoPong: boolean) {
    const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`, { autoPong });
    const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
    pings.add(socket);
    return { client, socket: socket as WebSocket };
  }
  const round = () => Array.from({ length: PING_GROUPS }, () => pings.tick());
  return { pings, join, round };
}

test('a socket that leaves a ping unanswered for a round is dropped, and one that answers stays', async () => {
  const { join, round } = await pinging();
  const [answering, silent] = [await join(true), await join(false)];
  round();
  await Promise.all([once(answering.socket, 'pong'), once(silent.client, 'ping')]);
  expect(silent.socket.readyState).toBe(WebSocket.OPEN);

  round();
  await once(silent.client, 'close');
  expect(answering.socket.readyState).toBe(WebSocket.OPEN);
});

test('sockets that came together are not pinged together', async () => {
  const { pings, join, round } = await pinging();
  const sockets: WebSocket[] = [];
  while (sockets.length < 3 * PING_GROUPS) sockets.push((await join(false)).socket);
  round();
  pings.tick();
  expect(sockets.filter(({ readyState }) => readyState !== WebSocket.OPEN)).toHaveLength(3);
});
