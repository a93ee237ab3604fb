import { z } from 'zod';
import { dropTicket } from '../features/games';
import { joinQueue, queueCounts, queueStatus } from '../features/matchmaking';
import { frequent, open, router, signedIn } from './trpc';

export const queueRouter = router({
  join: signedIn
    .input(z.object({ deckId: z.uuid('You have no such deck.'), mode: z.enum(['casual', 'ranked']) }))
    .mutation(({ ctx, input }) => joinQueue(ctx.services, ctx.viewer.id, input.deckId, input.mode)),

  leave: signedIn.mutation(({ ctx }) => dropTicket(ctx.services.db, ctx.viewer.id)),

  status: frequent.query(({ ctx }) => queueStatus(ctx.services, ctx.viewer.id)),

  counts: open.query(({ ctx }) => queueCounts(ctx.services.db)),
});
