// The other sites whose accounts a host lets players sign in with.
import { StartError } from './start-error';

export const PROVIDER_IDS = ['discord', 'google', 'github', 'oidc'] as const;
export type ProviderId = (typeof PROVIDER_IDS)[number];

export interface Provider {
  id: ProviderId;
  name: string;
  /** Whose accounts these are. For OpenID Connect it is the address, so that another issuer's ids open nothing. */
  issuer: string;
  clientId: string;
  clientSecret: string;
}

type Variable = `SORCERY_${Uppercase<ProviderId>}_${'ID' | 'SECRET'}` | `SORCERY_OIDC_${'ISSUER' | 'NAME'}`;
type Variables = Partial<Record<Variable | 'NEXTAUTH_URL', string>>;

const NAMES = { discord: 'Discord', google: 'Google', github: 'GitHub', oidc: 'single sign-on' };

export function readProviders(env: Variables): Provider[] {
  return PROVIDER_IDS.flatMap((id) => {
    // `toUpperCase` forgets which text it was given.
    const prefix = `SORCERY_${id.toUpperCase() as Uppercase<ProviderId>}` as const;
    const own = [
      `${prefix}_ID`,
      `${prefix}_SECRET`,
      ...(id === 'oidc' ? (['SORCERY_OIDC_ISSUER'] as const) : []),
    ] as const;
    const given = own.find((variable) => env[variable]);
    if (!given) return [];
    // A provider sends players back to the public address.
    const missing = [...own, 'NEXTAUTH_URL' as const].filter((variable) => !env[variable]);
    if (missing.length > 0) throw new StartError(`${given} needs ${missing.join(' and ')} too.`);
    const [clientId = '', clientSecret = '', issuer = id] = own.map((variable) => env[variable]);
    const name = (id === 'oidc' && env.SORCERY_OIDC_NAME) || NAMES[id];
    return { id, name, issuer: issuer.replace(/\/$/, ''), clientId, clientSecret };
  });
}
