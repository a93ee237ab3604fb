import type { Domain } from '@/app/_kit/shell/domain';
import { ACHIEVEMENTS } from '@/engine/honours';
import { profilePath } from './_parts/profile-path';

export const account = {
  pages: [],
  notices: {
    'guest-left': ({ guest }) => ({
      text: `You played here as ${guest}. Those games stay on that guest’s page for 30 days.`,
      href: profilePath(guest),
    }),
    achieved: ({ achievements, gameId }) => ({
      text: `Achieved: ${achievements.map((id) => ACHIEVEMENTS[id].name).join(', ')}.`,
      href: '/honours',
      // The game's result screen shows them.
      quiet: location.pathname === `/game/${gameId}`,
    }),
  },
} satisfies Domain;
