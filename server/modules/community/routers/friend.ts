import { z } from 'zod';
import { expensiveProcedure, noInput, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { playerName } from '@/server/modules/account';
import { leaderboard } from '@/server/modules/game';
import { addFriend, friendsOf, isInCircleOf, removeFriend, tiesOf } from '../friends';

const player = z.strictObject({ name: playerName });

export const friendRouter = router({
  ties: signedInProcedure.input(noInput).query(({ ctx }) => tiesOf(ctx.services.db, ctx.viewer.id)),

  list: signedInProcedure.input(noInput).query(({ ctx }) => friendsOf(ctx.services, ctx.viewer.id)),

  leaderboard: signedInProcedure
    .input(noInput)
    .query(({ ctx }) => leaderboard(ctx.services.db, 'live', isInCircleOf(ctx.viewer.id))),

  add: expensiveProcedure
    .input(player)
    .mutation(({ ctx, input }) => addFriend(ctx.services.db, ctx.viewer.id, input.name)),

  remove: signedInProcedure
    .input(player)
    .mutation(({ ctx, input }) => removeFriend(ctx.services.db, ctx.viewer.id, input.name)),
});
