import { z } from 'zod';
import { noInput, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { listNotices, markRead, MOST_NOTICES } from '../inbox';

export const inboxRouter = router({
  list: signedInProcedure.input(noInput).query(({ ctx }) => listNotices(ctx.services.db, ctx.viewer.id)),

  markRead: signedInProcedure
    .input(z.strictObject({ ids: z.array(z.int()).max(MOST_NOTICES) }))
    .mutation(({ ctx, input }) => markRead(ctx.services.db, ctx.viewer.id, input.ids)),
});
