import { z } from 'zod';
import { rewardFor, todayFor } from '../features/rewards';
import { linkId } from '../platform/random-id';
import { router, signedIn } from './trpc';

export const rewardRouter = router({
  today: signedIn.query(({ ctx }) => todayFor(ctx.services.db, ctx.viewer.id)),

  forGame: signedIn
    .input(z.object({ gameId: linkId }))
    .query(({ ctx, input }) => rewardFor(ctx.services.db, ctx.viewer.id, input.gameId)),
});
