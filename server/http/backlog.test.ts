import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Backlog } from './backlog';

test('an address that leaves 32 MB unread is refused, alone, until it lets go', async () => {
  const backlog = new Backlog();
  const server = createServer((request, response) => {
    const [, address, megabytes] = request.url!.split('/');
    try {
      backlog.admit(address, response);
      response.end(Buffer.alloc(Number(megabytes) * 1e6));
    } catch (refusal) {
      response.writeHead(429).end(refusal.message);
    }
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  const { port } = server.address();
  const answerTo = async (address: string) => (await fetch(`http://127.0.0.1:${port}/${address}/0`)).text();

  const idler = connect(port, '127.0.0.1');
  // The second is queued behind the first, so it never has the socket.
  idler.write(['/idler/20', '/idler/20'].map((path) => `GET ${path} HTTP/1.1\r\nHost: test\r\n\r\n`).join(''));
  await once(idler, 'readable');
  expect(await answerTo('idler')).toContain('32 MB');
  expect(await answerTo('other')).toBe('');
  idler.destroy();
  await expect.poll(() => answerTo('idler')).toBe('');
});
