// Each provider is asked only who the player is: for no email address, name or picture.
import Discord from 'next-auth/providers/discord';
import GitHub from 'next-auth/providers/github';
import Google from 'next-auth/providers/google';
import type { Provider as NextAuthProvider } from 'next-auth/providers/index';
import type { Provider } from '@/server/platform/providers';

type Claims = { sub?: string; id?: string | number };

const profile = ({ sub, id }: Claims): { id: string } => ({ id: String(sub ?? id ?? '') });

/** With `again`, the player is signed in here already, and the provider should ask them who they are once more. */
export function configOf({ id, name, issuer, clientId, clientSecret }: Provider, again: boolean): NextAuthProvider {
  const common = { clientId, clientSecret, profile };
  const asking = (scope: string, afresh: object) => ({ params: { scope, ...(again && afresh) } });
  switch (id) {
    case 'discord':
      return Discord({ ...common, authorization: 'https://discord.com/oauth2/authorize?scope=identify' });
    case 'google':
      return Google({ ...common, authorization: asking('openid', { prompt: 'select_account' }) });
    case 'github':
      return GitHub({ ...common, authorization: asking('', { prompt: 'select_account' }) });
    case 'oidc':
      return {
        ...common,
        id,
        name,
        type: 'oauth',
        wellKnown: `${issuer}/.well-known/openid-configuration`,
        idToken: true,
        checks: ['state', 'pkce', 'nonce'],
        authorization: asking('openid', { prompt: 'login', max_age: 60 }),
      };
  }
}
