import { z } from 'zod';
import { listNotices, markRead, MOST_NOTICES } from '../features/inbox';
import { frequent, router, signedIn } from './trpc';

export const inboxRouter = router({
  list: frequent.query(({ ctx }) => listNotices(ctx.services.db, ctx.viewer.id)),

  markRead: signedIn
    .input(z.object({ ids: z.array(z.int()).max(MOST_NOTICES) }))
    .mutation(({ ctx, input }) => markRead(ctx.services.db, ctx.viewer.id, input.ids)),
});
