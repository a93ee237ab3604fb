import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import proxyaddr from 'proxy-addr';
import type { Settings } from '../platform/settings';

/** Carries the caller's address into Next. The server overwrites whatever a client sent in it. */
export const ADDRESS_HEADER = 'x-sorcery-address';

/** Forwarded addresses count only when they come from a configured proxy. */
export function addressOf(request: IncomingMessage, { trustedProxies }: Settings): string {
  const address = trustedProxies.length > 0 ? proxyaddr(request, trustedProxies) : request.socket.remoteAddress;
  return (address ?? 'unknown').slice(0, 64);
}

/** Whether a page of another site made this request. A script sends no Origin, and no browser's cookies either. */
export function isCrossSite({ headers: { origin, host } }: IncomingMessage, { publicUrl }: Settings): boolean {
  if (origin === undefined) return false;
  if (!URL.canParse(origin)) return true;
  const from = new URL(origin);
  return from.host !== host && from.origin !== (publicUrl && new URL(publicUrl).origin);
}

export function setSecurityHeaders(response: ServerResponse, { publicUrl }: Settings): void {
  response.setHeader('x-content-type-options', 'nosniff');
  response.setHeader('x-frame-options', 'DENY');
  response.setHeader('referrer-policy', 'same-origin');
  response.setHeader('permissions-policy', 'camera=(), geolocation=(), microphone=()');
  if (publicUrl?.startsWith('https:')) response.setHeader('strict-transport-security', 'max-age=31536000');
}

/** Next finds the nonce in the request's copy of the policy, and puts it on its scripts. */
export function setContentPolicy(request: IncomingMessage, response: ServerResponse, dev: boolean): void {
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${randomBytes(16).toString('base64')}'${dev ? " 'unsafe-eval'" : ''}`,
    // Cards and animations are placed by style attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "worker-src 'self' blob:",
    "object-src 'none'",
    // The workshop's picture of a card finds its fonts through a base address.
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
  request.headers['content-security-policy'] = policy;
  response.setHeader('content-security-policy', policy);
}
