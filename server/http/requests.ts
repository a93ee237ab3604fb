import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { createHTTPHandler } from '@trpc/server/adapters/standalone';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import { MOST_BODY_BYTES } from '../api/trpc';
import { appRouter } from '../modules';
import { isSameSecret, readProofs, resolveSession } from '../modules/account';
import type { Services } from '../modules/module';
import { HEALTH_HEADER } from '../platform/proxies';
import { Refusal } from '../platform/refusal';
import { siteSettingsOf } from '../platform/site-settings';
import { Backlog } from './backlog';
import { asRefusal, logFailure } from './errors';
import { ADDRESS_HEADER, addressOf, setContentPolicy, setSecurityHeaders } from './guards';
import { healthCheck } from './health';
import { detourFor } from './members-only';
import type { Pages } from './pages';
import { ProxyFaults, proxySeen } from './proxy-faults';

const MOST_FORM_BYTES = 16 * 1024;
const MOST_CALLS_IN_BATCH = 20;
/** Static files from the build, which cost next to nothing to send. */
const FILES = /^\/(_next\/static|art)\//;
const NO_SUCH_PAGE = '/no-such-page';

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** Sends a refusal in the shape of a tRPC error, so that clients show its message. */
function sendRefusal(response: ServerResponse, refusal: Refusal): void {
  const { code, message } = refusal;
  const httpStatus = getHTTPStatusCodeFromError(refusal);
  sendJson(response, httpStatus, {
    error: { message, code: TRPC_ERROR_CODES_BY_KEY[code], data: { code, httpStatus, refusal: refusal.refusal } },
  });
}

async function sendMetrics(services: Services, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { settings, metrics } = services;
  if (!settings.metricsToken || !isSameSecret(request.headers.authorization ?? '', `Bearer ${settings.metricsToken}`)) {
    throw new Refusal('NOT_FOUND', 'not-found', 'Not found.');
  }
  response.setHeader('content-type', metrics.registry.contentType);
  response.end(await metrics.registry.metrics());
}

/** Next reads a body whole, so its size must be known and small. Only the sign-in form has one. */
function refuseLargeForm({ headers }: IncomingMessage): void {
  if (headers['transfer-encoding'] || Number(headers['content-length']) > MOST_FORM_BYTES) {
    throw new Refusal(
      'PAYLOAD_TOO_LARGE',
      'too-large',
      `A form needs a Content-Length of at most ${MOST_FORM_BYTES} bytes.`,
      { bytes: MOST_FORM_BYTES },
    );
  }
}

/** Next fails on a path that does not decode, and Postgres on a text with a zero in it. */
function decoded(path: string): string | null {
  try {
    return path.startsWith('/') && !path.includes('%00') ? decodeURIComponent(path) : null;
  } catch {
    return null;
  }
}

function refuseBadCall(path: string): void {
  const calls = decoded(path)?.split(',');
  if (!calls) throw new Refusal('BAD_REQUEST', 'malformed-address', 'That address is malformed.');
  if (calls.length > MOST_CALLS_IN_BATCH)
    throw new Refusal('BAD_REQUEST', 'batch-too-large', `A batch can hold ${MOST_CALLS_IN_BATCH} calls.`, {
      most: MOST_CALLS_IN_BATCH,
    });
  // A batch keeps all its answers in memory until the last is ready.
  if (calls.filter((call) => /(account|history)\.export/.test(call)).length > 1)
    throw new Refusal('BAD_REQUEST', 'batch-of-exports', 'A batch can hold one export.');
}

export function requestListener(services: Services, secret: string, pages: Pages, dev: boolean): RequestListener {
  const { db, settings, limits, log } = services;
  const proxyFaults = new ProxyFaults(settings, log);
  const backlog = new Backlog();
  const checkHealth = healthCheck(db);
  const procedures = createHTTPHandler({
    router: appRouter,
    basePath: '/api/trpc/',
    maxBodySize: MOST_BODY_BYTES,
    // A query may be posted too, because tools that generate clients cannot put JSON in an address.
    allowMethodOverride: true,
    onError: (failure) => logFailure(log, failure),
    responseMeta: () => ({ headers: { 'cache-control': 'no-store' } }),
    async createContext({ req, info }) {
      // Subscriptions are counted and closed per socket, so they are refused over HTTP.
      if (info.type === 'subscription')
        throw new Refusal('BAD_REQUEST', 'socket-needed', 'Subscribe over the WebSocket at /ws.');
      const viewer = await resolveSession(db, secret, req.headers).catch((error: unknown) => {
        throw asRefusal(log, error);
      });
      const pageOwner = req.headers['sorcery-account']?.toString();
      const proofs = await readProofs(secret, settings.providers, req.headers.cookie);
      return { services, viewer, proofs, pageOwner, address: addressOf(req, settings), origin: req.headers.origin };
    },
  });

  async function isOutsider({ headers }: IncomingMessage): Promise<boolean> {
    // If the database is down, carry on: the page will report that itself.
    const site = await siteSettingsOf(services).catch(() => null);
    return Boolean(site?.membersOnly) && !(await resolveSession(db, secret, headers));
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '/'] = (request.url ?? '/').split('?');
    const address = addressOf(request, settings);
    setSecurityHeaders(response, settings);
    if (path === '/api/health') response.setHeader(HEALTH_HEADER, proxySeen(request, settings));
    proxyFaults.check(request, path);
    if (!path.startsWith('/_next/static/')) await limits.spend('address', address);
    const isFile = FILES.test(path);
    if (limits.enabled && !isFile) backlog.admit(address, response);

    if (path.startsWith('/api/trpc/')) {
      refuseBadCall(path);
      return procedures(request, response);
    }
    if (path === '/metrics') return sendMetrics(services, request, response);
    if (path === '/api/health') {
      await checkHealth();
      return sendJson(response, 200, { ok: true });
    }
    refuseLargeForm(request);
    if (decoded(path) === null) request.url = NO_SUCH_PAGE;
    const location = detourFor(request.url ?? '/');
    if (location && (await isOutsider(request))) {
      return void response.writeHead(303, { location, 'cache-control': 'no-store' }).end();
    }
    request.headers[ADDRESS_HEADER] = address;
    setContentPolicy(request, response, dev);
    const send = async (): Promise<void> => (request.socket.destroyed ? undefined : pages.handle(request, response));
    return isFile ? send() : limits.inTurn('page', address, send);
  }

  return (request, response) => {
    route(request, response).catch((error: unknown) => {
      const refusal = asRefusal(log, error);
      if (response.headersSent) response.destroy();
      else sendRefusal(response, refusal);
    });
  };
}
