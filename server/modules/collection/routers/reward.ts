import { z } from 'zod';
import { noInput, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { linkId } from '@/server/platform/random-id';
import { rewardFor, todayFor } from '../rewards';

export const rewardRouter = router({
  today: signedInProcedure.input(noInput).query(({ ctx }) => todayFor(ctx.services.db, ctx.viewer.id)),

  forGame: signedInProcedure
    .input(z.strictObject({ gameId: linkId }))
    .query(({ ctx, input }) => rewardFor(ctx.services.db, ctx.viewer.id, input.gameId)),
});
