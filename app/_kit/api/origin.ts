import { headers } from 'next/headers';
import { site } from '@/server/site';

/** For whole addresses, such as a link preview's: the one that the host has set, or else the one that the visitor used. */
export async function siteOrigin(): Promise<URL | undefined> {
  const request = await headers();
  const address = site().publicUrl ?? `${request.get('x-forwarded-proto') ?? 'http'}://${request.get('host')}`;
  return URL.canParse(address) ? new URL('/', address) : undefined;
}
