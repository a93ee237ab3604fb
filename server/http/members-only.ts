// On a site for members only, the procedures keep its secrets. This only sends a visitor to sign in, in place of a page
// that would fail. A new page is closed until it is listed here.

const PUBLIC_PAGES = [
  '',
  'sign-in',
  'sign-up',
  'recover',
  'rules',
  'tutorial',
  'practice',
  'offline',
  'host/claim',
  'banned',
];
const PUBLIC = new RegExp(
  `^/(${PUBLIC_PAGES.join('|')}|(api/auth|_next|art)/.*|[\\w-]+\\.(png|svg|ico|json|webmanifest))$`,
);
const PROJECTOR = /^\/events\/[^/]+\/projector$/;

/** Where a signed-out request for this address must go instead, or null if it may pass. */
export function detourFor(address: string): string | null {
  const [path = '', ...rest] = address.split('?');
  const query = new URLSearchParams(rest.join('?'));
  if (PUBLIC.test(path) || (PROJECTOR.test(path) && query.has('key'))) return null;
  // Next's mark on a request for a page's data.
  query.delete('_rsc');
  const next = query.size > 0 ? `${path}?${query}` : path;
  const invite = query.get('invite');
  return invite ? `/sign-up?${new URLSearchParams({ next, invite })}` : `/sign-in?${new URLSearchParams({ next })}`;
}
