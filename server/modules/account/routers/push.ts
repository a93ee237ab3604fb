import { z } from 'zod';
import { expensiveProcedure, noInput, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { endpointInput, pushStatus, subscribe, subscriptionInput, unsubscribe } from '../push';

export const pushRouter = router({
  status: signedInProcedure.input(noInput).query(({ ctx }) => pushStatus(ctx.services.db, ctx.viewer)),

  subscribe: expensiveProcedure
    .input(subscriptionInput)
    .mutation(({ ctx, input }) => subscribe(ctx.services.db, ctx.viewer, input, ctx.origin)),

  unsubscribe: signedInProcedure
    .input(z.strictObject({ endpoint: endpointInput }))
    .mutation(({ ctx, input }) => unsubscribe(ctx.services.db, ctx.viewer.id, input.endpoint)),
});
