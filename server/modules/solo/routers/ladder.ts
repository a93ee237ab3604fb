import { z } from 'zod';
import { noInput, publicProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { ladderStanding, listRivals, playRival } from '../ladder';
import { earningProcedure } from './procedures';

export const ladderRouter = router({
  list: publicProcedure.input(noInput).query(listRivals),
  standing: publicProcedure.input(noInput).query(({ ctx }) => ladderStanding(ctx.services.db, ctx.viewer)),
  play: earningProcedure
    .input(z.strictObject({ id: z.string().max(100), deckId: z.uuid('You have no such deck.') }))
    .mutation(({ ctx, input }) => playRival(ctx.services, ctx.viewer.id, input)),
});
