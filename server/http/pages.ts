import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:http';
import type { Duplex } from 'node:stream';
import next from 'next';
import { resolveSession, signIn } from '../features/accounts';
import { PACKAGE_ROOT } from '../platform/package-root';
import { createCaller } from '../routers';
import type { Runtime } from '../runtime';
import { asRefusal } from './errors';
import { ADDRESS_HEADER } from './guards';

export interface Pages {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Next's own socket, which reloads pages in development. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export async function startPages(runtime: Runtime, secret: string, port: number, dev: boolean): Promise<Pages> {
  const addressIn = (headers: Headers): string => headers.get(ADDRESS_HEADER) ?? 'unknown';
  const refuse = (error: unknown): never => {
    throw asRefusal(runtime.log, error);
  };
  globalThis.sorcerySite = {
    secret,
    needsInvite: Boolean(runtime.settings.inviteCode),
    async visit(headers) {
      const viewer = await resolveSession(runtime.db, secret, headers.get('cookie') ?? '').catch(refuse);
      return { viewer, api: createCaller({ runtime, viewer, address: addressIn(headers) }) };
    },
    signIn: (headers, name, password) => signIn(runtime, addressIn(headers), name, password).catch(refuse),
  };

  // Without this, next-auth assumes port 3000.
  process.env.NEXTAUTH_URL = runtime.settings.publicUrl ?? `http://localhost:${port}`;
  // Next listens for upgrades on whatever server it is given. This one never listens, and hears only what we pass on.
  const upgrades = createServer();
  const app = next({ dev, dir: PACKAGE_ROOT, port, httpServer: upgrades });
  await app.prepare();
  return {
    handle: app.getRequestHandler(),
    upgrade(request, socket, head) {
      if (!dev || !upgrades.emit('upgrade', request, socket, head)) socket.destroy();
    },
  };
}
