import type { Domain } from '@/app/_kit/shell/domain';

const ENDED = { win: 'is won', loss: 'is lost', draw: 'is drawn', aborted: 'was aborted' };

export const game = {
  pages: [
    { place: 'Play', href: '/history', label: 'History' },
    { place: 'Play', href: '/rules', label: 'Rules' },
    { place: 'Play', href: '/replay' },
  ],
  notices: {
    'game-ended': ({ gameId, outcome, from }) => ({
      text: `Your game by days against ${from} ${ENDED[outcome]}.`,
      href: `/game/${gameId}`,
      quiet: location.pathname === `/game/${gameId}`,
    }),
  },
} satisfies Domain;
