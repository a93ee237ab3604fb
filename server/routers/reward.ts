import { z } from 'zod';
import { linkId } from '../platform/random-id';
import { rewardFor, todayFor } from '../features/rewards';
import { router, signedIn } from './trpc';

export const rewardRouter = router({
  today: signedIn.query(({ ctx }) => todayFor(ctx.runtime.db, ctx.viewer.id)),

  forGame: signedIn
    .input(z.object({ gameId: linkId }))
    .query(({ ctx, input }) => rewardFor(ctx.runtime.db, ctx.viewer.id, input.gameId)),
});
