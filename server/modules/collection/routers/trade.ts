import { z } from 'zod';
import { TRADE_LIMITS } from '@/engine/collection';
import { expensiveProcedure, noInput, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { playerName } from '@/server/modules/account';
import { answerOffer, bindersOf, listTrades, makeOffer, waitingOffers } from '../trades';
import { copyIds, uuid } from './inputs';

const side = copyIds(TRADE_LIMITS.copiesEachWay);
const offer = z
  .strictObject({ requestId: uuid, to: playerName, give: side, get: side, counters: uuid.optional() })
  .refine(({ give, get }) => give.length + get.length > 0, 'An offer needs at least one copy.');
const answer = signedInProcedure.input(z.strictObject({ id: uuid }));

export const tradeRouter = router({
  list: signedInProcedure.input(noInput).query(({ ctx }) => listTrades(ctx.services.db, ctx.viewer.id)),

  inbox: signedInProcedure.input(noInput).query(({ ctx }) => waitingOffers(ctx.services.db, ctx.viewer.id)),

  binders: signedInProcedure
    .input(z.strictObject({ name: playerName }))
    .query(({ ctx, input }) => bindersOf(ctx.services.db, ctx.viewer.id, input.name)),

  offer: expensiveProcedure.input(offer).mutation(({ ctx, input }) => makeOffer(ctx.services.db, ctx.viewer.id, input)),

  accept: answer.mutation(({ ctx, input }) => answerOffer(ctx.services, ctx.viewer.id, input.id, 'accepted')),
  decline: answer.mutation(({ ctx, input }) => answerOffer(ctx.services, ctx.viewer.id, input.id, 'declined')),
  withdraw: answer.mutation(({ ctx, input }) => answerOffer(ctx.services, ctx.viewer.id, input.id, 'withdrawn')),
});
