import type { Viewer } from '../features/accounts';
import type { Bots } from '../features/bots';
import type { Pairer } from '../features/events';
import type { GameServices } from '../features/games';
import type { Presence } from '../features/presence';
import type { Connection } from '../platform/db';
import type { Hints } from '../platform/hints';
import type { Limits } from '../platform/limits';
import type { Log } from '../platform/log';
import type { Metrics } from '../platform/metrics';
import type { Settings } from '../platform/settings';
import type { SocketAllowance } from './socket-allowance';

/** What `main.ts` builds, for the ways in to pass on. No feature sees this type: each names the few that it needs. */
export interface Services extends GameServices {
  settings: Settings;
  connection: Connection;
  log: Log;
  hints: Hints;
  limits: Limits;
  metrics: Metrics;
  presence: Presence;
  bots: Bots;
  pairer: Pairer;
}

export interface Context {
  services: Services;
  viewer: Viewer | null;
  /** The account that the calling page was loaded for, if it says so. */
  pageOwner?: string;
  /** The caller's network address, for rate limits. */
  address: string;
  /** The site's address as the calling page knows it. A browser sends it with a mutation over HTTP. */
  origin?: string;
  /** Set for calls over a WebSocket. */
  allowance?: SocketAllowance;
}
