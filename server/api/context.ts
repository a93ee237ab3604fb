import type { Identity, Services, SignedIn } from '../modules/module';
import type { SocketAllowance } from './socket-allowance';

export interface Context {
  services: Services;
  viewer: SignedIn | null;
  /** The accounts on other sites that this browser has just signed in to. */
  proofs?: Identity[];
  /** The id of the account that the calling page was loaded for, if the page sent it. */
  pageOwner?: string;
  /** The caller's network address, for rate limits. */
  address: string;
  /** The site's address as the calling page knows it. A browser sends it with a mutation over HTTP. */
  origin?: string;
  /** Set for calls over a WebSocket. */
  allowance?: SocketAllowance;
}
