import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/**
 * A proxy in front of the test site that can go silent, as a phone's link does in a tunnel: it drops all traffic and
 * closes nothing. Connections from before or during a silence stay dead after it.
 */
export async function tunnelTo(siteUrl: string) {
  const { hostname, port } = new URL(siteUrl);
  const sockets = new Set<Socket>();
  let silent = false;
  const hold = (socket: Socket) => void sockets.add(socket.on('error', () => socket.destroy()));
  const proxy = createServer({ allowHalfOpen: true }, (browser) => {
    hold(browser);
    if (silent) return;
    const site = connect(Number(port), hostname);
    hold(site);
    browser.pipe(site).pipe(browser);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    enter() {
      silent = true;
      for (const socket of sockets) socket.unpipe();
    },
    leave: () => void (silent = false),
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
