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

  leave: signedInProcedure.input(noInput).mutation(({ ctx }) => dropTicket(ctx.services.db, ctx.viewer.id)),

  status: signedInProcedure.input(noInput).query(({ ctx }) => queueStatus(ctx.services, ctx.viewer.id)),

  counts: publicProcedure.input(noInput).query(({ ctx }) => queueCounts(ctx.services.db)),
});
