// The one door from Next's pages and routes to the running server. Next bundles this file more than once, so it
// imports only types, and the server leaves the real thing on `globalThis`.
import type { Viewer } from './features/accounts';
import type { Caller } from './routers';

export interface Visit {
  viewer: Viewer | null;
  /** Every procedure, called as this visitor. */
  api: Caller;
}

export interface Site {
  secret: string;
  needsInvite: boolean;
  visit(headers: Headers): Promise<Visit>;
  /** Rejects with a message for the form. */
  signIn(headers: Headers, name: string, password: string): Promise<Viewer>;
}

declare global {
  var sorcerySite: Site | undefined;
}

export function site(): Site {
  if (!globalThis.sorcerySite) throw new Error('Pages need the Sorcery server: use `npm start` or `npm run dev`.');
  return globalThis.sorcerySite;
}
