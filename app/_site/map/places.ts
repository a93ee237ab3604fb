import { LayoutGrid, type LucideIcon, Puzzle, Swords, Trophy, Users } from 'lucide-react';
import type { PageLink } from '@/app/_kit/shell/domain';
import { DOMAINS } from './domains';

interface Place {
  label: PageLink['place'];
  href: string;
  Icon: LucideIcon;
  pages: PageLink[];
}

/** An entry of the top bar. The domain that owns `href` has its pages listed first. */
function place(label: Place['label'], href: string, Icon: LucideIcon): Place {
  const owns = ({ pages }: (typeof DOMAINS)[number]): number => Number(pages.some((page) => page.href === href));
  const pages = DOMAINS.toSorted((a, b) => owns(b) - owns(a)).flatMap((domain) => domain.pages);
  return { label, href, Icon, pages: pages.filter((page) => page.place === label) };
}

/** The top bar. */
export const PLACES: readonly Place[] = [
  place('Play', '/play', Swords),
  place('Solo', '/solo', Puzzle),
  place('Events', '/events', Trophy),
  place('Cards', '/cards', LayoutGrid),
  place('Community', '/leaderboard', Users),
];

export const isWithin = (path: string, href: string): boolean => `${path}/`.startsWith(`${href}/`);

export const placeOf = (path: string): Place | undefined =>
  PLACES.find(({ pages }) => pages.some(({ href }) => isWithin(path, href)));
