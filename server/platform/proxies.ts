/** On the answer of `/api/health`, so that a checker knows Sorcery from whatever else is at an address. */
export const HEALTH_HEADER = 'x-sorcery-proxy';

/** That header's value: what stands between the caller and the server. */
export type ProxySeen = 'none' | 'trusted' | 'untrusted';

export const PASS_WEBSOCKETS =
  'Have the proxy pass the Upgrade and Connection headers of /ws over HTTP/1.1, as docs/hosting.md shows.';
export const TRUST_THE_PROXY =
  "Set SORCERY_TRUSTED_PROXIES to the proxy's address, or all visitors share one set of limits.";
