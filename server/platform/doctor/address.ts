// Visits the site as a player's browser would.
import { once } from 'node:events';
import WebSocket from 'ws';
import { type Finding, findingsAbout } from '../finding';
import { describeError } from '../log';
import { HEALTH_HEADER, PASS_WEBSOCKETS, TRUST_THE_PROXY } from '../proxies';
import { originOf, type Settings } from '../settings';

const WAIT_MS = 5000;

function causeOf(error: unknown): unknown {
  const { message, code } = describeError(error);
  return message || code;
}

async function checkHealth(origin: string): Promise<Finding> {
  const { ok, warning, problem } = findingsAbout('Address');
  let response: Response;
  try {
    const signal = AbortSignal.timeout(WAIT_MS);
    response = await fetch(`${origin}/api/health`, { headers: { origin }, redirect: 'manual', signal });
    await response.body?.cancel();
  } catch (error) {
    return problem(
      `Cannot reach ${origin} (${causeOf(error)}). Start the server, and check NEXTAUTH_URL and any proxy.`,
    );
  }
  const { status, headers } = response;
  const proxy = headers.get(HEALTH_HEADER);
  const elsewhere = headers.get('location');
  if (elsewhere)
    return problem(`${origin} redirects to ${elsewhere}. Set NEXTAUTH_URL to the address that players end up at.`);
  if (!proxy)
    return problem(
      `${origin} answers ${status}, but not as Sorcery. Start the server, and check where the proxy leads.`,
    );
  if (status === 403)
    return problem(`The server does not know ${origin} as its own. Restart it with this NEXTAUTH_URL.`);
  if (status !== 200) return problem(`${origin} answers ${status}: the server is not well. Its log says why.`);
  if (proxy === 'untrusted') return warning(`${origin} is behind a proxy that is not trusted. ${TRUST_THE_PROXY}`);
  if (proxy === 'none' && origin.startsWith('https:')) {
    return warning(
      `The proxy at ${origin} sends no X-Forwarded-For, so all visitors share one set of limits. Have it send one.`,
    );
  }
  return ok(`${origin} answers.`);
}

async function checkSocket(origin: string): Promise<Finding> {
  const { ok, problem } = findingsAbout('WebSocket');
  const address = `${origin.replace('http', 'ws')}/ws`;
  const socket = new WebSocket(address, { origin }).on('error', () => undefined);
  const signal = AbortSignal.timeout(WAIT_MS);
  try {
    await once(socket, 'open', { signal });
    socket.ping();
    await once(socket, 'pong', { signal });
    return ok(`${address} answers.`);
  } catch (error) {
    return problem(`Cannot open ${address} (${causeOf(error)}), so nobody can play online. ${PASS_WEBSOCKETS}`);
  } finally {
    socket.terminate();
  }
}

export async function checkAddress(settings: Settings): Promise<Finding[]> {
  const origin = originOf(settings);
  const health = await checkHealth(origin);
  return health.verdict === 'problem' ? [health] : [health, await checkSocket(origin)];
}
