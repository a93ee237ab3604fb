import { z } from 'zod';
import { playerName } from '../features/accounts';
import { addFriend, friendsOf, isInCircleOf, removeFriend, tiesOf } from '../features/friends';
import { leaderboard } from '../features/ratings';
import { costly, frequent, router, signedIn } from './trpc';

const player = z.object({ name: playerName });

export const friendRouter = router({
  ties: frequent.query(({ ctx }) => tiesOf(ctx.services.db, ctx.viewer.id)),

  list: frequent.query(({ ctx }) => friendsOf(ctx.services, ctx.viewer.id)),

  leaderboard: frequent.query(({ ctx }) => leaderboard(ctx.services.db, 'live', isInCircleOf(ctx.viewer.id))),

  add: costly.input(player).mutation(({ ctx, input }) => addFriend(ctx.services.db, ctx.viewer.id, input.name)),

  remove: signedIn.input(player).mutation(({ ctx, input }) => removeFriend(ctx.services.db, ctx.viewer.id, input.name)),
});
