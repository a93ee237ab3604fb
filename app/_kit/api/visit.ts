import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { CURRENT_RULESET } from '@/engine';
import { site, type Visit } from '@/server/site';

/** For server components and route handlers: who is visiting, and the procedures as they would call them. */
export const visit: () => Promise<Visit> = cache(async () => {
  // Reading the headers first tells Next not to render the page at build time, when there is no server.
  const requestHeaders = new Headers(await headers());
  // Pages are for people. Only a `download` takes a token.
  requestHeaders.delete('authorization');
  return site().visit(requestHeaders);
});

/** What the host has said about the site. */
export const aboutSite = cache(async (): ReturnType<Visit['api']['site']['get']> => (await visit()).api.site.get());

/** Sends the visitor to sign in, and from there back to `path`. */
export function signInFirst(path: string): never {
  redirect(`/sign-in?next=${encodeURIComponent(path)}`);
}

export function hasChangesToSee(viewer: Visit['viewer']): boolean {
  return viewer !== null && viewer.rulesSeen < CURRENT_RULESET.version;
}

/**
 * `visit` for the page at `path`, but first redirects a player who has not seen the rule changes. Not for game pages.
 */
export async function visitAfterChanges(path: string): Promise<Visit> {
  const current = await visit();
  if (hasChangesToSee(current.viewer)) redirect(`/changes?next=${encodeURIComponent(path)}`);
  return current;
}

/** For the page at `path`, which is for members. A guest is asked to sign up. */
export async function signedInVisit(path: string): Promise<Visit> {
  const current = await visitAfterChanges(path);
  if (current.player && !current.viewer) redirect(`/sign-up?next=${encodeURIComponent(path)}`);
  if (!current.viewer) signInFirst(path);
  return current;
}

/** Shows the not-found page when a procedure can't find, or can't read, what an address names. */
export async function orNotFound<T>(call: Promise<T>): Promise<T> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof Error && 'code' in error && ['NOT_FOUND', 'BAD_REQUEST'].includes(`${error.code}`)) notFound();
    throw error;
  }
}
