import { LayoutGrid, type LucideIcon, Puzzle, Swords, Trophy, Users } from 'lucide-react';

interface Destination {
  href: string;
  label: string;
}

interface Place extends Destination {
  Icon: LucideIcon;
  /** Listed under the top bar, on each of them. */
  pages: readonly Destination[];
  /** Other addresses that belong here. */
  also?: readonly string[];
}

/** The site's map. A new page joins one of these places. */
export const PLACES: readonly Place[] = [
  {
    href: '/play',
    label: 'Play',
    Icon: Swords,
    pages: [
      { href: '/play', label: 'Lobby' },
      { href: '/history', label: 'History' },
      { href: '/rules', label: 'Rules' },
    ],
    also: ['/challenge', '/replay'],
  },
  {
    href: '/solo',
    label: 'Solo',
    Icon: Puzzle,
    pages: [
      { href: '/solo', label: 'Overview' },
      { href: '/campaign', label: 'Campaign' },
      { href: '/puzzles', label: 'Puzzles' },
      { href: '/runs', label: 'Runs' },
      { href: '/practice', label: 'Practice' },
    ],
  },
  { href: '/events', label: 'Events', Icon: Trophy, pages: [] },
  {
    href: '/cards',
    label: 'Cards',
    Icon: LayoutGrid,
    pages: [
      { href: '/cards', label: 'Collection' },
      { href: '/decks', label: 'Decks' },
      { href: '/packs', label: 'Packs' },
      { href: '/trades', label: 'Trades' },
      { href: '/workshop', label: 'Workshop' },
    ],
  },
  {
    href: '/leaderboard',
    label: 'Community',
    Icon: Users,
    pages: [
      { href: '/leaderboard', label: 'Ratings' },
      { href: '/seasons', label: 'Season' },
      { href: '/friends', label: 'Friends' },
      { href: '/honours', label: 'Honours' },
      { href: '/stats', label: 'Statistics' },
    ],
    also: ['/players'],
  },
];

export const isWithin = (path: string, href: string): boolean => `${path}/`.startsWith(`${href}/`);

export function placeOf(path: string): Place | undefined {
  return PLACES.find(({ href, pages, also = [] }) =>
    [href, ...pages.map((page) => page.href), ...also].some((each) => isWithin(path, each)),
  );
}
