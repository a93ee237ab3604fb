import { z } from 'zod';
import { TRADE_LIMITS } from '@/engine/collection';
import { playerName } from '../features/accounts';
import { reviewCommitments } from '../features/commitments';
import { answerOffer, bindersOf, listTrades, makeOffer, waitingOffers } from '../features/trades';
import { copyIds, uuid } from './collection-inputs';
import { costly, router, signedIn } from './trpc';

const side = copyIds(TRADE_LIMITS.copiesEachWay);
const offer = z
  .object({ requestId: uuid, to: playerName, give: side, get: side, counters: uuid.optional() })
  .refine(({ give, get }) => give.length + get.length > 0, 'An offer needs at least one copy.');
const answer = signedIn.input(z.object({ id: uuid }));

export const tradeRouter = router({
  list: signedIn.query(({ ctx }) => listTrades(ctx.services.db, ctx.viewer.id)),

  inbox: signedIn.query(({ ctx }) => waitingOffers(ctx.services.db, ctx.viewer.id)),

  binders: signedIn
    .input(z.object({ name: playerName }))
    .query(({ ctx, input }) => bindersOf(ctx.services.db, ctx.viewer.id, input.name)),

  offer: costly.input(offer).mutation(({ ctx, input }) => makeOffer(ctx.services.db, ctx.viewer.id, input)),

  accept: answer.mutation(async ({ ctx, input }) => {
    const { db } = ctx.services;
    for (const player of await answerOffer(db, ctx.viewer.id, input.id, 'accepted'))
      await reviewCommitments(db, player);
  }),
  decline: answer.mutation(async ({ ctx, input }) => {
    await answerOffer(ctx.services.db, ctx.viewer.id, input.id, 'declined');
  }),
  withdraw: answer.mutation(async ({ ctx, input }) => {
    await answerOffer(ctx.services.db, ctx.viewer.id, input.id, 'withdrawn');
  }),
});
