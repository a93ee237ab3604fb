import { z } from 'zod';
import { noInput, publicProcedure, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { blockedNames, playerName, setBlocked } from '@/server/modules/account';
import { leaderboard, RATING_POOLS } from '@/server/modules/game';
import { removeFriend } from '../friends';
import { onlinePlayers, profileOf } from '../profiles';

const player = z.strictObject({ name: playerName });

export const playerRouter = router({
  profile: publicProcedure.input(player).query(({ ctx, input }) => profileOf(ctx.services, ctx.viewer?.id, input.name)),

  leaderboard: publicProcedure
    .input(z.strictObject({ pool: z.enum(RATING_POOLS).exclude(['solo']).default('live') }).prefault({}))
    .query(({ ctx, input }) => leaderboard(ctx.services.db, input.pool)),

  online: publicProcedure.input(noInput).query(({ ctx }) => onlinePlayers(ctx.services.db)),

  blocked: signedInProcedure.input(noInput).query(({ ctx }) => blockedNames(ctx.services.db, ctx.viewer.id)),

  block: signedInProcedure
    .input(player.extend({ blocked: z.boolean() }))
    .mutation(({ ctx, input: { name, blocked } }) =>
      ctx.services.db.transaction(async (tx) => {
        await setBlocked(tx, ctx.viewer.id, name, blocked);
        if (blocked) await removeFriend(tx, ctx.viewer.id, name);
      }),
    ),
});
