import * as z from 'zod/mini';
import { api } from '@/app/_kit/api/client';
import { fetchFromSite } from '@/app/_kit/api/reach';
import { storedForAll } from '@/app/_kit/storage/stored';
import { madePassword } from './made-password';
import { stopPush } from './push';

/** A new recovery code, from the answer that brought it until its owner goes on or signs out. */
export const newRecoveryCode = storedForAll('sorcery.recovery-code', z.string(), 'sessionStorage');

/**
 * Loads a page in full. next-auth's redirects can change the host, and Next's router would keep the old session's
 * socket. The promise never settles, so that whatever awaits it looks busy until the page has gone.
 */
export function loadAfresh(path: string): Promise<never> {
  location.replace(new URL(path, location.origin));
  return new Promise(() => undefined);
}

/** next-auth's own client leaves the page when one request fails, and takes the failure of another for success. */
async function postToAuth(action: string, fields: Record<string, string> = {}): Promise<URL> {
  let url: URL;
  try {
    const { csrfToken } = await (await fetchFromSite('/api/auth/csrf')).json();
    const body = new URLSearchParams({ callbackUrl: '/', ...fields, csrfToken, json: 'true' });
    url = new URL((await (await fetchFromSite(`/api/auth/${action}`, { method: 'POST', body })).json()).url);
  } catch {
    throw new Error('The server did not answer. Check your connection, and try again.');
  }
  if (url.searchParams.has('csrf'))
    throw new Error('The server could not check this page. Allow its cookies, and try again.');
  const error = url.searchParams.get('error');
  if (error) throw new Error(error === 'OAuthSignin' ? 'That provider is not answering. Try again later.' : error);
  return url;
}

/** Rejects with a message for the player. */
export async function startSession(name: string, password: string): Promise<void> {
  await postToAuth('callback/credentials', { name, password });
}

/** Whoever has a session already keeps it. */
export async function startGuestSession(): Promise<void> {
  await postToAuth('callback/guest');
}

/** Makes the account of someone who has just come back from a provider, and signs it in. */
export async function startFirstSession(
  form: Record<'provider' | 'name' | 'inviteCode' | 'starter', string>,
): Promise<void> {
  await postToAuth('callback/first', form);
}

/** Goes to a provider, which sends the player back to the path `callbackUrl`. */
export async function goToProvider(id: string, callbackUrl: string): Promise<void> {
  location.assign(await postToAuth(`signin/${id}`, { callbackUrl }));
}

let changingSession = false;

/**
 * Runs a change that ends this tab's own session, without the tab leaving as it would if the session ended elsewhere.
 */
export async function whileChangingSession(change: () => Promise<void>): Promise<void> {
  changingSession = true;
  try {
    await change();
  } catch (error) {
    changingSession = false;
    throw error;
  }
}

/** Ends this tab's session by calling `end`, and goes to the home page. */
export function leaveBy(end: () => Promise<void>): Promise<void> {
  return whileChangingSession(async () => {
    await end();
    newRecoveryCode.set(undefined);
    madePassword.set(undefined);
    await loadAfresh('/');
  });
}

export function signOut(): Promise<void> {
  return leaveBy(async () => {
    // Nobody should be given a game after they have left. If the session is over already, the ticket soon expires.
    await api.queue.leave.mutate().catch(() => undefined);
    // The next person at this browser should not get this player's notices.
    await stopPush().catch(() => undefined);
    await postToAuth('signout');
  });
}

/** Goes to the sign-in page, and from there back to this one. */
export function signInAgain(): void {
  newRecoveryCode.set(undefined);
  void loadAfresh(`/sign-in?next=${encodeURIComponent(location.pathname)}`);
}

/** Leaves the page when its session is ended elsewhere, as by another tab. */
export function leaveWhenSessionEnds(): () => void {
  const leave = (): void => void (changingSession || signInAgain());
  addEventListener('session-ended', leave);
  return () => removeEventListener('session-ended', leave);
}
