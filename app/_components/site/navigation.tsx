'use client';
import {
  ArrowLeftRight,
  BookOpen,
  Bot,
  Gift,
  History,
  Layers,
  LayoutGrid,
  Menu,
  Swords,
  Trophy,
  X,
} from 'lucide-react';
import { useLinkStatus } from 'next/link';
import { usePathname } from 'next/navigation';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Link } from '../ui/link';

const PLACES = [
  { href: '/play', label: 'Play', Icon: Swords },
  { href: '/practice', label: 'Practice', Icon: Bot },
  { href: '/cards', label: 'Cards', Icon: LayoutGrid },
  { href: '/decks', label: 'Decks', Icon: Layers },
  { href: '/packs', label: 'Packs', Icon: Gift },
  { href: '/trades', label: 'Trades', Icon: ArrowLeftRight },
  { href: '/history', label: 'History', Icon: History },
  { href: '/leaderboard', label: 'Leaderboard', Icon: Trophy },
  { href: '/rules', label: 'Rules', Icon: BookOpen },
];

function usePlaces(): ((typeof PLACES)[number] & { current: 'page' | undefined })[] {
  const path = usePathname();
  return PLACES.map((place) => ({ ...place, current: `${path}/`.startsWith(`${place.href}/`) ? 'page' : undefined }));
}

/** Every page is drawn by the server on request, so a click is acknowledged while it comes. */
function Pending(): ReactNode {
  return useLinkStatus().pending && <span className="absolute inset-x-0 -bottom-0.5 h-0.5 animate-pulse bg-gold" />;
}

export function NavigationBar(): ReactNode {
  return (
    <nav aria-label="Main" className="flex h-full max-lg:hidden">
      {usePlaces().map(({ href, label, current }) => (
        <Link
          key={href}
          href={href}
          aria-current={current}
          className="relative flex items-center border-y-2 border-transparent px-2 text-sm font-medium text-muted -outline-offset-4 transition-colors hover:text-ink aria-[current]:border-b-gold aria-[current]:text-gold-bright xl:px-3"
        >
          {label}
          <Pending />
        </Link>
      ))}
    </nav>
  );
}

export function NavigationDrawer(): ReactNode {
  const places = usePlaces();
  return (
    <Dialog.Root>
      <Dialog.Trigger asChild>
        <Button variant="ghost" size="icon" aria-label="Open navigation" className="text-lg lg:hidden">
          <Menu aria-hidden />
        </Button>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 animate-appear bg-black/70" />
        <Dialog.Content
          aria-describedby={undefined}
          className="candlelit fixed inset-y-0 left-0 z-50 w-72 animate-appear overflow-y-auto border-r border-gold-deep/50 p-3 shadow-float"
        >
          <div className="mb-2 flex items-center justify-between pl-3">
            <Dialog.Title className="gilded font-display text-2xl font-bold tracking-wider">Sorcery</Dialog.Title>
            <Dialog.Close asChild>
              <Button variant="ghost" size="icon" aria-label="Close">
                <X aria-hidden />
              </Button>
            </Dialog.Close>
          </div>
          <nav aria-label="Main">
            {places.map(({ href, label, Icon, current }) => (
              <Dialog.Close key={href} asChild>
                <Link
                  href={href}
                  aria-current={current}
                  className="flex h-12 items-center gap-3 rounded-lg px-3 font-medium hover:bg-ink/5 aria-[current]:bg-gold/12 aria-[current]:text-gold-bright"
                >
                  <Icon aria-hidden className="size-5 text-gold" />
                  {label}
                </Link>
              </Dialog.Close>
            ))}
          </nav>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
