import { z } from 'zod';
import { expensiveProcedure, noInput, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { pickCard, playRun, retireRun, runStandingOf, startRun } from '../runs';
import { earningProcedure } from './procedures';

const run = z.strictObject({ id: z.uuid('You have no such run.') });

export const runRouter = router({
  current: signedInProcedure.input(noInput).query(({ ctx }) => runStandingOf(ctx.services.db, ctx.viewer.id)),
  start: earningProcedure.input(noInput).mutation(({ ctx }) => startRun(ctx.services.db, ctx.viewer.id)),
  pick: signedInProcedure
    .input(run.extend({ pick: z.int().min(0), card: z.string().max(100) }))
    .mutation(({ ctx, input }) => pickCard(ctx.services.db, ctx.viewer.id, input)),
  play: expensiveProcedure.input(run).mutation(({ ctx, input }) => playRun(ctx.services, ctx.viewer.id, input.id)),
  retire: signedInProcedure
    .input(run)
    .mutation(({ ctx, input }) => retireRun(ctx.services.db, ctx.viewer.id, input.id)),
});
