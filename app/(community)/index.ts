import type { Domain } from '@/app/_kit/shell/domain';
import { monthName } from '@/app/_kit/ui/time';
import { counted } from '@/engine/text';

export const community = {
  pages: [
    { place: 'Community', href: '/leaderboard', label: 'Ratings' },
    { place: 'Community', href: '/seasons', label: 'Season' },
    { place: 'Community', href: '/friends', label: 'Friends' },
    { place: 'Community', href: '/honours', label: 'Honours' },
    { place: 'Community', href: '/players' },
  ],
  notices: {
    call: ({ from, queue, challengeId }) => ({
      text: `${from ?? 'Someone'} ${queue ? `was looking for a ${queue} game` : 'put up a challenge'}.`,
      href: queue ? '/play' : `/challenge/${challengeId}`,
    }),
    befriended: ({ from }) => ({ text: `You and ${from} are now friends.`, href: '/friends' }),
    'season-closed': ({ season, rank, packs }) => ({
      text: `You ended the season of ${monthName(season)} in ${rank}${packs ? `, which pays ${counted(packs, 'pack')}` : ''}.`,
      href: packs ? '/packs' : `/seasons?season=${season}`,
    }),
  },
} satisfies Domain;
