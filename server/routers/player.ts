import { z } from 'zod';
import { playerName } from '../features/accounts';
import { blockedNames, setBlocked } from '../features/blocks';
import { removeFriend } from '../features/friends';
import { onlinePlayers, profileOf } from '../features/players';
import { leaderboard } from '../features/ratings';
import { open, router, signedIn } from './trpc';

const player = z.object({ name: playerName });

export const playerRouter = router({
  profile: open.input(player).query(({ ctx, input }) => profileOf(ctx.services, ctx.viewer?.id, input.name)),

  leaderboard: open
    .input(z.object({ pool: z.enum(['live', 'days']).default('live') }).prefault({}))
    .query(({ ctx, input }) => leaderboard(ctx.services.db, input.pool)),

  online: open.query(({ ctx }) => onlinePlayers(ctx.services.db)),

  blocked: signedIn.query(({ ctx }) => blockedNames(ctx.services.db, ctx.viewer.id)),

  block: signedIn.input(player.extend({ blocked: z.boolean() })).mutation(({ ctx, input: { name, blocked } }) =>
    ctx.services.db.transaction(async (tx) => {
      await setBlocked(tx, ctx.viewer.id, name, blocked);
      if (blocked) await removeFriend(tx, ctx.viewer.id, name);
    }),
  ),
});
