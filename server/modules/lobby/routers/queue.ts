import { z } from 'zod';
import { noInput, publicProcedure, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { refuseProgramOfPerson } from '@/server/modules/account';
import { dropTicket } from '@/server/modules/game';
import { joinQueue, queueCounts, queueStatus } from '../matchmaking';

export const queueRouter = router({
  join: signedInProcedure
    .input(z.strictObject({ deckId: z.uuid('You have no such deck.'), mode: z.enum(['casual', 'ranked']) }))
    .mutation(({ ctx, input }) => {
      if (input.mode === 'ranked') refuseProgramOfPerson(ctx.viewer);
      return joinQueue(ctx.services, ctx.viewer.id, input.deckId, input.mode);
    }),

  leave: signedInProcedure.input(noInput).mutation(async ({ ctx: { services, viewer } }) => {
    const status = viewer.token && (await queueStatus(services, viewer));
    if (status?.state === 'waiting' && status.mode === 'ranked') refuseProgramOfPerson(viewer);
    await dropTicket(services.db, viewer.id);
  }),

  status: signedInProcedure.input(noInput).query(({ ctx }) => queueStatus(ctx.services, ctx.viewer)),

  counts: publicProcedure.input(noInput).query(({ ctx }) => queueCounts(ctx.services.db)),
});
