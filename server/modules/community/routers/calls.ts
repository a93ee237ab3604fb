import { noInput, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { setWish, wishInput, wishOf } from '../calls';

export const callsRouter = router({
  wish: signedInProcedure.input(noInput).query(({ ctx }) => wishOf(ctx.services.db, ctx.viewer.id)),
  setWish: signedInProcedure
    .input(wishInput)
    .mutation(({ ctx, input }) => setWish(ctx.services.db, ctx.viewer.id, input)),
});
