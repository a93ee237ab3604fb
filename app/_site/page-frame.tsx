import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Picture } from '@/app/_kit/card/picture';
import { Footer } from './footer';
import { Header } from './header';
import { Announcement } from './host-words';
import { PagesOfPlace } from './navigation';

/** The header and footer around content that lays itself out. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="candlelit relative isolate flex min-h-dvh flex-col overflow-x-clip pr-[env(safe-area-inset-right)] pb-(--thumb-bar) pl-[env(safe-area-inset-left)]">
      <a
        href="#content"
        className="fixed top-2 left-2 z-70 -translate-y-20 rounded-lg bg-gold px-4 py-2 font-semibold text-night focus:translate-y-0"
      >
        Skip to content
      </a>
      <Header />
      <PagesOfPlace />
      <Announcement />
      <main id="content" className="grow">
        {children}
      </main>
      <Footer />
    </div>
  );
}

const WIDTHS = { narrow: 'max-w-md', text: 'max-w-3xl', normal: 'max-w-6xl', wide: 'max-w-[90rem]' };

interface PageProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  width?: keyof typeof WIDTHS;
  children: ReactNode;
}

export function Page({ title, description, actions, width = 'normal', children }: PageProps): ReactNode {
  return (
    <Shell>
      <Picture
        path="vista"
        className="absolute inset-x-0 top-0 -z-10 h-80 w-full mask-b-from-45% object-cover object-[50%_88%] opacity-40"
      />
      <div className={clsx('mx-auto px-4 pt-6 pb-16 sm:px-6 sm:pt-10', WIDTHS[width])}>
        <div
          className={clsx(
            'mb-6 flex flex-wrap items-end gap-x-6 gap-y-3 sm:mb-8',
            width === 'narrow' ? 'justify-center text-center' : 'justify-between',
          )}
        >
          <div className="min-w-0">
            <h1 className="gilded font-display text-3xl/tight font-bold wrap-anywhere sm:text-4xl/tight">{title}</h1>
            {description && (
              <div className="mt-1.5 max-w-2xl font-serif text-lg/snug text-pretty wrap-anywhere text-muted">
                {description}
              </div>
            )}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
        {children}
      </div>
    </Shell>
  );
}
