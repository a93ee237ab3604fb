// next-auth's options for one request, and what came of it.
import type { Account, AuthOptions, Profile } from 'next-auth';
import Credentials from 'next-auth/providers/credentials';
import { nextPath, troublePath } from '@/app/(account)/_parts/next-path';
import type { ProviderAnswer } from '@/server/http/doors';
import type { SignedIn } from '@/server/modules/account';
import { site, type Visit } from '@/server/site';
import { configOf } from './providers';

export interface AuthOutcome {
  /** The page that began a sign-in at a provider. */
  next: string;
  /** Whom the new session is for. */
  entered?: SignedIn;
  /** Where a provider's answer leads, if not to a session. */
  detour?: string;
  proof?: ProviderAnswer['proof'];
  signedOut?: true;
}

/** Anyone can take the request for a new sign-in out of the address, so the provider's word on its time is checked. */
function isStale(profile: Profile | undefined, seconds: number): boolean {
  return !(Date.now() / 1000 - Object(profile).auth_time < seconds);
}

export function optionsFor({ viewer, doors }: Visit, outcome: AuthOutcome): AuthOptions {
  const { secret, sessionSeconds, providers } = site();

  function door(
    id: string,
    enter: (field: (name: string) => string) => Promise<SignedIn>,
  ): ReturnType<typeof Credentials> {
    const authorize = async (form?: Record<string, unknown>): Promise<SignedIn> =>
      (outcome.entered = await enter((name) => String(form?.[name] ?? '')));
    return Credentials({ id, credentials: {}, authorize });
  }

  /** A linked account signs a visitor in. For anyone else the answer is kept as a proof, and a page decides what follows. */
  async function detourAfter(account: Account, profile?: Profile): Promise<string | undefined> {
    const provider = providers.find(({ id }) => id === account.provider);
    if (!provider) return undefined;
    const { owner, proof } = await doors.provider(provider, account.providerAccountId);
    if (!viewer && owner && !owner.banned) return void (outcome.entered = owner.viewer);
    if (viewer && provider.id === 'oidc' && isStale(profile, proof.maxAge)) return troublePath('stale', outcome.next);
    outcome.proof = proof;
    if (viewer) return outcome.next;
    return owner
      ? `/banned?with=${provider.id}`
      : `${outcome.next}${outcome.next.includes('?') ? '&' : '?'}with=${provider.id}`;
  }

  return {
    secret,
    session: { strategy: 'jwt', maxAge: sessionSeconds },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    providers: [
      door('credentials', (field) => doors.password(field('name'), field('password'))),
      door('guest', doors.guest),
      door('first', (field) =>
        doors.firstSignIn(field('provider'), {
          name: field('name'),
          inviteCode: field('inviteCode'),
          starter: field('starter') || undefined,
        }),
      ),
      ...providers.map((provider) => configOf(provider, viewer !== null)),
    ],
    callbacks: {
      redirect({ url, baseUrl }) {
        outcome.next = nextPath(url.startsWith(`${baseUrl}/`) ? url.slice(baseUrl.length) : url);
        return baseUrl + outcome.next;
      },
      async signIn({ account, profile }) {
        if (account) outcome.detour = await detourAfter(account, profile);
        return outcome.detour ?? true;
      },
      jwt: ({ token }) =>
        outcome.entered
          ? { sub: outcome.entered.id, name: outcome.entered.name, sessionVersion: outcome.entered.sessionVersion }
          : { ...token, sessionId: token.sessionId ?? token.jti },
    },
    events: { signOut: () => void (outcome.signedOut = true) },
    logger: { error: doors.noteTrouble, warn: () => undefined },
  };
}
