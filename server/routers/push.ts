import { z } from 'zod';
import { endpointInput, pushStatus, subscribe, subscriptionInput, unsubscribe } from '../features/push';
import { costly, frequent, router, signedIn } from './trpc';

export const pushRouter = router({
  status: frequent.query(({ ctx }) => pushStatus(ctx.services.db, ctx.viewer)),

  subscribe: costly
    .input(subscriptionInput)
    .mutation(({ ctx, input }) => subscribe(ctx.services.db, ctx.viewer, input, ctx.origin)),

  unsubscribe: signedIn
    .input(z.object({ endpoint: endpointInput }))
    .mutation(({ ctx, input }) => unsubscribe(ctx.services.db, ctx.viewer.id, input.endpoint)),
});
