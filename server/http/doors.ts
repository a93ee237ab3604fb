// What the route of next-auth needs from the server, for one request. Each rejects with a message for the player.
import {
  identityAt,
  noteGuestLeft,
  ownersOf,
  PROOF_SECONDS,
  proofCookie,
  proofFrom,
  sealProof,
  seatGuest,
  type SignedIn,
  signIn,
  signUpAs,
} from '../modules/account';
import type { Context } from '../api/context';
import type { Provider } from '../platform/providers';
import { asRefusal } from './errors';

export interface ProviderAnswer {
  /** The account that is linked to that one, if any. */
  owner?: { viewer: SignedIn; banned: boolean };
  proof: { name: string; value: string; maxAge: number };
}

export interface Doors {
  password(name: string, password: string): Promise<SignedIn>;
  guest(): Promise<SignedIn>;
  /** A provider has said who this is, by its own id for them. */
  provider(provider: Provider, id: string): Promise<ProviderAnswer>;
  /** Makes the account of someone whom a provider has just named. */
  firstSignIn(provider: string, form: { name: string; inviteCode: string; starter?: string }): Promise<SignedIn>;
  /** The visitor now has a session of this account. */
  entered(accountId: string): Promise<void>;
  proofCookies: string[];
  noteTrouble(code: string, cause: unknown): void;
}

export function doorsFor(ctx: Context, secret: string): Doors {
  const { services, address, viewer, proofs } = ctx;
  const { db, log, settings } = services;
  function refuse(error: unknown): never {
    throw asRefusal(log, error);
  }
  return {
    password: (name, password) => signIn(services, address, name, password).catch(refuse),
    guest: () => seatGuest(services, address).catch(refuse),
    async provider(provider, id) {
      const identity = identityAt(provider, id);
      const [owner] = await ownersOf(db, [identity]).catch(refuse);
      return {
        owner,
        proof: { name: proofCookie(provider), value: await sealProof(secret, identity), maxAge: PROOF_SECONDS },
      };
    },
    async firstSignIn(provider, form) {
      try {
        return await signUpAs(ctx, form, proofFrom(settings.providers, provider, proofs));
      } catch (error) {
        return refuse(error);
      }
    },
    entered: (accountId) => noteGuestLeft(services, viewer, accountId).catch(refuse),
    proofCookies: settings.providers.map(proofCookie),
    // Only the message: what next-auth passes along may hold a player's profile.
    noteTrouble: (code, cause) =>
      log.warn({ code, reason: Object(Object(cause).error ?? cause).message }, 'A sign-in failed'),
  };
}
