// The pages that a signed-out visitor may open on a members-only site. Any other redirects to sign-in. This is only a
// convenience: the procedures are what protect the data.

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
  'api',
  'api/openapi\\.json',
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
