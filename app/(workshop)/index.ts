import type { Domain } from '@/app/_kit/shell/domain';

export const workshop = {
  pages: [{ place: 'Cards', href: '/workshop', label: 'Workshop' }],
  notices: {},
} satisfies Domain;
