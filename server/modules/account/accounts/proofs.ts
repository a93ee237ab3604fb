// A proof says that this browser has just signed in to another site. It is an encrypted cookie, one for each provider,
// and stands in for a password: at a first sign-in, before what cannot be undone, and for a banned player.
import { createHash } from 'node:crypto';
import { parse } from 'cookie';
import { decode, encode } from 'next-auth/jwt';
import { z } from 'zod';
import type { Provider } from '@/server/platform/providers';

export const PROOF_SECONDS = 10 * 60;

const identity = z.object({ issuer: z.string(), subject: z.string() });

/** An account on another site. */
export type Identity = z.infer<typeof identity>;

/** It gives proofs a key of their own, so that neither kind of cookie passes for the other. */
const salt = 'proof';

export const proofCookie = ({ id }: Provider): string => `sorcery.proof.${id}`;

export function identityAt({ issuer }: Provider, id: string): Identity {
  return { issuer, subject: createHash('sha256').update(`${issuer} ${id}`).digest('hex') };
}

export function sealProof(secret: string, proved: Identity): Promise<string> {
  return encode({ token: proved, secret, salt, maxAge: PROOF_SECONDS });
}

export async function readProofs(secret: string, providers: Provider[], cookieHeader = ''): Promise<Identity[]> {
  const tokens = providers.flatMap((provider) => parse(cookieHeader)[proofCookie(provider)] ?? []);
  const opened = await Promise.all(tokens.map((token) => decode({ token, secret, salt }).catch(() => null)));
  return opened.flatMap((claims) => identity.safeParse(claims).data ?? []);
}
