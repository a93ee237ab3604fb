// A proxy that is set up wrongly shows in the requests that it passes on. Each fault is named to the caller and the host.
import type { IncomingMessage } from 'node:http';
import proxyaddr from 'proxy-addr';
import { Advice } from '../platform/advice';
import type { Log } from '../platform/log';
import { PASS_WEBSOCKETS, type ProxySeen, TRUST_THE_PROXY } from '../platform/proxies';
import { Refusal } from '../platform/refusal';
import { NO_SUB_PATH, type Settings } from '../platform/settings';
import { isCrossSite } from './guards';

/** A page sends this header when it finds that it is served under a sub-path, and not at the root of its host. */
const SUB_PATH_HEADER = 'x-sorcery-sub-path';

const brief = (header: string | string[] | undefined): string | undefined => header?.toString().slice(0, 200);

export function proxySeen(request: IncomingMessage, { trustedProxies }: Settings): ProxySeen {
  if (!request.headers['x-forwarded-for']) return 'none';
  return proxyaddr.all(request, trustedProxies).length > 1 ? 'trusted' : 'untrusted';
}

export class ProxyFaults {
  readonly #advice: Advice;

  constructor(
    private readonly settings: Settings,
    log: Log,
  ) {
    this.#advice = new Advice(log);
  }

  /** Refuses a request from another site, or one that shows the site to be out of order. */
  check(request: IncomingMessage, path: string): void {
    const { headers, socket } = request;
    if (isCrossSite(request, this.settings)) throw this.#otherSite(request);
    if (proxySeen(request, this.settings) === 'untrusted') {
      const message = `A request came through a proxy that is not trusted. ${TRUST_THE_PROXY}`;
      this.#advice.give('untrusted', message, { proxy: socket.remoteAddress });
    }
    if (headers[SUB_PATH_HEADER]) {
      const message = `This site's proxy is set up wrongly. ${NO_SUB_PATH}.`;
      this.#advice.give('sub-path', message, { page: brief(headers[SUB_PATH_HEADER]) });
      throw new Refusal('BAD_REQUEST', 'proxy-misconfigured', message);
    }
    // A real WebSocket upgrade never reaches this handler, so a proxy may have stripped its Upgrade header.
    if (path === '/ws') {
      const message = `A WebSocket arrived as a plain request, so nobody can play online. ${PASS_WEBSOCKETS}`;
      if (headers['sec-websocket-key']) this.#advice.give('sockets', message);
      throw new Refusal('BAD_REQUEST', 'proxy-misconfigured', message);
    }
  }

  #otherSite({ headers }: IncomingMessage): Refusal {
    const { publicUrl } = this.settings;
    const cure = publicUrl
      ? `This site is at ${new URL(publicUrl).origin}. If that is wrong, its host must correct NEXTAUTH_URL.`
      : "If you are on the site itself, its proxy rewrites the Host header, and its host must set NEXTAUTH_URL to the site's address.";
    // Warn the host only if the browser's Sec-Fetch-Site header, sent over HTTPS, does not confirm another site.
    if ((headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin') {
      const message =
        'A request was refused as coming from another site. If `origin` is this site, set NEXTAUTH_URL to it, or have the proxy pass the Host header on.';
      this.#advice.give('host', message, { origin: brief(headers.origin), host: brief(headers.host) });
    }
    return new Refusal('FORBIDDEN', 'cross-site', `Requests from other sites are refused. ${cure}`);
  }
}
