/** Where to go after signing in. Only a path of this site will do, so that a link cannot lead a player elsewhere. */
export function nextPath(next: string | string[] | undefined): string {
  return typeof next === 'string' && /^\/(?![/\\])[!-~]*$/.test(next) ? next : '/play';
}

export interface NextProps {
  searchParams: Promise<Partial<Record<'next' | 'invite' | 'with' | 'trouble' | 'link', string | string[]>>>;
}

/** How a sign-in at a provider can go wrong. */
export const TROUBLES = {
  refused: 'The sign-in was cancelled or refused there. Nothing has changed.',
  failed: 'That sign-in could not be finished, and nothing has changed. Please try again from here.',
  stale: 'The provider did not ask you to sign in again. Sign out there, and try once more.',
};

export function troublePath(trouble: keyof typeof TROUBLES, next: string): string {
  return `/sign-in?${new URLSearchParams({ trouble, next })}`;
}
