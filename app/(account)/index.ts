import type { Domain } from '@/app/_kit/shell/domain';
import { ACHIEVEMENTS } from '@/engine/honours';

export const account = {
  pages: [],
  notices: {
    achieved: ({ achievements, gameId }) => ({
      text: `Achieved: ${achievements.map((id) => ACHIEVEMENTS[id].name).join(', ')}.`,
      href: '/honours',
      // The game's result screen shows them.
      quiet: location.pathname === `/game/${gameId}`,
    }),
  },
} satisfies Domain;
