'use client';
import { useLinkStatus } from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';
import { isWithin, placeOf, PLACES } from './map/places';

/** Every page is drawn by the server on request, so a click is acknowledged while it comes. */
function Pending(): ReactNode {
  return useLinkStatus().pending && <span className="absolute inset-x-0 bottom-0 h-0.5 animate-pulse bg-gold" />;
}

/** In the top bar, or on a phone along the bottom, where a thumb can reach it. */
export function Places(): ReactNode {
  const here = placeOf(usePathname());
  return (
    <nav
      aria-label="Main"
      className="flex border-gold-deep/30 max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:h-(--thumb-bar) max-md:border-t max-md:bg-night max-md:pb-[env(safe-area-inset-bottom)] md:h-full"
    >
      {PLACES.map((place) => (
        <Link
          key={place.href}
          href={place.href}
          aria-current={place === here || undefined}
          className="relative flex items-center justify-center border-y-2 border-transparent font-medium text-muted -outline-offset-4 transition-colors hover:text-ink aria-[current]:text-gold-bright max-md:flex-1 max-md:flex-col max-md:gap-0.5 max-md:text-[0.6875rem] max-md:aria-[current]:border-t-gold md:gap-2 md:px-2.5 md:text-sm md:aria-[current]:border-b-gold lg:px-4"
        >
          <place.Icon aria-hidden className="size-5 md:size-4 md:max-lg:hidden" />
          {place.label}
          <Pending />
        </Link>
      ))}
    </nav>
  );
}

/** The pages of the place that the visitor is in. */
export function PagesOfPlace(): ReactNode {
  const path = usePathname();
  const here = placeOf(path);
  const listed = here?.pages.filter(({ label }) => label) ?? [];
  if (!here || listed.length === 0) return null;
  return (
    <nav aria-label={here.label} className="border-b border-line/60 bg-night/70">
      <div className="mx-auto flex max-w-[90rem] overflow-x-auto sm:px-3">
        {listed.map(({ href, label }) => (
          <Link
            key={href}
            href={href}
            aria-current={isWithin(path, href) ? 'page' : undefined}
            className="relative flex h-11 shrink-0 items-center justify-center px-2 text-sm text-muted -outline-offset-4 hover:text-ink aria-[current]:font-semibold aria-[current]:text-gold-bright max-sm:grow sm:px-3"
          >
            {label}
            <Pending />
          </Link>
        ))}
      </div>
    </nav>
  );
}
