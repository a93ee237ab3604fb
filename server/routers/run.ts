import { z } from 'zod';
import { pickCard, playRun, retireRun, runStandingOf, startRun } from '../features/runs';
import { costly, router, signedIn } from './trpc';

const run = z.object({ id: z.uuid('You have no such run.') });

export const runRouter = router({
  current: signedIn.query(({ ctx }) => runStandingOf(ctx.services.db, ctx.viewer.id)),
  start: costly.mutation(({ ctx }) => startRun(ctx.services.db, ctx.viewer.id)),
  pick: signedIn
    .input(run.extend({ pick: z.int().min(0), card: z.string().max(100) }))
    .mutation(({ ctx, input }) => pickCard(ctx.services.db, ctx.viewer.id, input)),
  play: costly.input(run).mutation(({ ctx, input }) => playRun(ctx.services, ctx.viewer.id, input.id)),
  retire: signedIn.input(run).mutation(({ ctx, input }) => retireRun(ctx.services.db, ctx.viewer.id, input.id)),
});
