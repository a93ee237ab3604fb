import { z } from 'zod';
import { answering, SCOPES } from '@/server/api/operations';

const rated = z.object({ name: z.string(), rating: z.int(), provisional: z.boolean(), games: z.int() });
const here = z.object({ name: z.string(), bot: z.boolean(), rating: z.int().nullable(), playing: z.boolean() });

export const api = {
  player: {
    profile: answering(
      ['read', 'play'],
      'A player. A bot’s rating is among bots.',
      rated.extend({ bot: z.boolean(), joinedAt: z.iso.datetime(), online: z.boolean() }),
    ),
    leaderboard: answering(SCOPES, 'The best 100 of a pool.', z.array(rated)),
    online: answering(SCOPES, 'Up to 100 of those who are here.', z.object({ total: z.int(), players: z.array(here) })),
  },
};
