import type { Domain } from '@/app/_kit/shell/domain';

export const solo = {
  pages: [
    { place: 'Solo', href: '/solo' },
    { place: 'Solo', href: '/ladder', label: 'Ladder' },
    { place: 'Solo', href: '/campaign', label: 'Campaign' },
    { place: 'Solo', href: '/puzzles', label: 'Puzzles' },
    { place: 'Solo', href: '/runs', label: 'Runs' },
    { place: 'Solo', href: '/practice', label: 'Practice' },
  ],
  notices: {},
} satisfies Domain;
