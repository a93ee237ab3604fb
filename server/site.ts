// The only way from Next's pages and routes to the running server. Next bundles this file more than once, so it imports
// only types, and the server puts the implementation on `globalThis`.
import type { ApiReference } from './api/reference';
import type { Build } from './http/build';
import type { Doors } from './http/doors';
import type { Previews } from './http/previews';
import type { Caller } from './modules';
import type { Session } from './modules/account';
import type { Provider } from './platform/providers';

export interface Visit {
  /** The member who is signed in. To most pages a guest is signed out. */
  viewer: Session | null;
  /** The member or the guest, for the pages where games are played. */
  player: Session | null;
  doors: Doors;
  /** Names the moment before anything was read for this visit, so that the page's stream can say what has changed since. */
  mark: string;
  /** Every procedure, called as this visitor. */
  api: Caller;
  /** Counts a download that no procedure counts, and refuses it past the player's limit. */
  countDownload(): Promise<void>;
  /** For a host, who gives their password again. */
  backUp(password: string): Promise<ReadableStream>;
  /** Ends the visitor's session, if they have one. */
  signOut(): Promise<void>;
}

export interface Site {
  secret: string;
  sessionSeconds: number;
  /** The address that the host has given the site, if any. */
  publicUrl: string | undefined;
  providers: Provider[];
  previews: Previews;
  build(): Promise<Build>;
  apiReference: ApiReference;
  /** As JSON, for the site at this origin. */
  openApi(origin: string): string;
  visit(headers: Headers): Promise<Visit>;
}

declare global {
  var sorcerySite: Site | undefined;
}

export function site(): Site {
  if (!globalThis.sorcerySite) throw new Error('Pages need the Sorcery server: use `npm start` or `npm run dev`.');
  return globalThis.sorcerySite;
}
