import type { ReactNode } from 'react';
import { Logo } from '@/app/_kit/shell/logo';
import { Link } from '@/app/_kit/ui/link';
import { AccountBar } from './account/account-bar';
import { SiteName } from './host-words';
import { Places } from './navigation';

export function Header(): ReactNode {
  return (
    <header className="sticky top-0 z-40 border-b border-gold-deep/30 bg-night/95 shadow-[0_8px_24px_-12px_#000]">
      <div className="mx-auto flex h-14 max-w-[90rem] items-center gap-1 px-3 sm:px-6">
        <Link href="/" aria-label="Home" className="flex shrink-0 items-center gap-2 rounded-md md:mr-2 lg:mr-5">
          <Logo className="size-8" />
          <span className="gilded max-w-56 truncate font-display text-xl font-bold tracking-wider max-sm:hidden md:max-lg:hidden">
            <SiteName />
          </span>
        </Link>
        <Places />
        <div className="ml-auto flex min-w-0 items-center gap-2">
          <AccountBar />
        </div>
      </div>
    </header>
  );
}
