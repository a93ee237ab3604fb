import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { type Duplex, Readable } from 'node:stream';
import next from 'next';
import sirv from 'sirv';
import { describeApi, openApiDocument } from '../api/openapi';
import { referenceOf } from '../api/reference';
import { appRouter, createCaller } from '../modules';
import { endSession, readProofs, resolveSession, SESSION_SECONDS } from '../modules/account';
import type { Services } from '../modules/module';
import type { HeavyTasks } from '../operator';
import { PACKAGE_ROOT } from '../platform/package-root';
import { type Build, readBuild } from './build';
import { doorsFor } from './doors';
import { asRefusal } from './errors';
import { ADDRESS_HEADER } from './guards';
import { Previews } from './previews';

export interface Pages {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Next's own socket, which reloads pages in development. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

const CHUNKS = '/_next/static/chunks';

/** Sends the build's scripts and styles as the build compressed them. Their names change with their contents. */
function chunkSender(): (request: IncomingMessage, response: ServerResponse) => void {
  const options = { brotli: true, gzip: true, immutable: true, maxAge: 365 * 24 * 3600 };
  const send = sirv(join(PACKAGE_ROOT, '.next/static/chunks'), options);
  return (request, response) => send(Object.assign(request, { url: request.url?.slice(CHUNKS.length) }), response);
}

export async function startPages(
  services: Services,
  heavyTasks: HeavyTasks,
  secret: string,
  dev: boolean,
): Promise<Pages> {
  const { port } = services.settings;
  const addressIn = (headers: Headers): string => headers.get(ADDRESS_HEADER) ?? 'unknown';
  const refuse = (error: unknown): never => {
    throw asRefusal(services.log, error);
  };
  let build: Promise<Build> | undefined;
  const description = describeApi(appRouter, services.modules);
  globalThis.sorcerySite = {
    secret,
    sessionSeconds: SESSION_SECONDS,
    publicUrl: services.settings.publicUrl,
    providers: services.settings.providers,
    previews: new Previews(),
    build: () => (build ??= readBuild()),
    apiReference: referenceOf(description),
    openApi: (origin) => openApiDocument(description, origin),
    async visit(headers) {
      const mark = services.hints.mark();
      const viewer = await resolveSession(services.db, secret, Object.fromEntries(headers)).catch(refuse);
      const address = addressIn(headers);
      const proofs = await readProofs(secret, services.settings.providers, headers.get('cookie') ?? '');
      const ctx = { services, viewer, proofs, address };
      const api = createCaller(ctx);
      return {
        player: viewer,
        viewer: viewer?.guest ? null : viewer,
        doors: doorsFor(ctx, secret),
        mark,
        api,
        async backUp(password) {
          await api.host.noteBackup({ password });
          // Node's type for a web stream is not the DOM's, though the thing is the same.
          return Readable.toWeb(await heavyTasks.download()) as ReadableStream;
        },
        countDownload: () => services.limits.spend('expensive', viewer?.id ?? address).catch(refuse),
        async signOut() {
          if (viewer) await endSession(services.db, viewer).catch(refuse);
        },
      };
    },
  };

  // Without this, next-auth assumes port 3000.
  process.env.NEXTAUTH_URL = services.settings.publicUrl ?? `http://localhost:${port}`;
  // Next listens for upgrades on whatever server it is given. This one never listens, and hears only what we pass on.
  const upgrades = createServer();
  const app = next({ dev, dir: PACKAGE_ROOT, port, httpServer: upgrades });
  await app.prepare();
  const handle = app.getRequestHandler();
  const sendChunk = dev ? undefined : chunkSender();
  return {
    async handle(request, response) {
      if (sendChunk && request.url?.startsWith(`${CHUNKS}/`)) return sendChunk(request, response);
      // Next treats a path that ends in `.rsc` as a request for data, so escape the dot in a player's name that ends
      // so.
      request.url = request.url?.replace(/^(\/players\/[^?]*)\.rsc(?=\?|$)/, '$1%2Ersc');
      return handle(request, response);
    },
    upgrade(request, socket, head) {
      if (!dev || !upgrades.emit('upgrade', request, socket, head)) socket.destroy();
    },
  };
}
