import { z } from 'zod';
import { CURRENT_RULESET } from '@/engine';
import { ANY_DECK_SIZE, MOST_PACKS_AT_ONCE } from '@/engine/collection';
import { noInput, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import {
  buyPacks,
  collectionOf,
  copiesOfCard,
  craft,
  dissolve,
  MOST_COPIES_LISTED,
  openPacks,
  spareCopies,
} from '../cards';
import { cardId, copyIds, uuid } from './inputs';

const request = z.strictObject({ requestId: uuid });
const packs = request.extend({ count: z.int().min(1).max(MOST_PACKS_AT_ONCE).default(1) });

export const collectionRouter = router({
  get: signedInProcedure.input(noInput).query(({ ctx }) => collectionOf(ctx.services.db, ctx.viewer.id)),

  copies: signedInProcedure
    .input(z.strictObject({ card: cardId }))
    .query(({ ctx, input }) => copiesOfCard(ctx.services.db, ctx.viewer.id, input.card)),

  spares: signedInProcedure.input(noInput).query(({ ctx }) => spareCopies(ctx.services.db, ctx.viewer.id)),

  buyPack: signedInProcedure.input(packs).mutation(({ ctx, input }) => buyPacks(ctx.services.db, ctx.viewer.id, input)),

  openPack: signedInProcedure
    .input(packs.extend({ set: z.enum(CURRENT_RULESET.sets.map(({ id }) => id)).optional() }))
    .mutation(({ ctx, input }) => openPacks(ctx.services.db, ctx.viewer.id, input)),

  craft: signedInProcedure
    .input(request.extend({ cards: z.array(cardId).min(1).max(ANY_DECK_SIZE.most) }))
    .mutation(({ ctx, input }) => craft(ctx.services.db, ctx.viewer.id, input)),

  dissolve: signedInProcedure
    .input(request.extend({ copyIds: copyIds(MOST_COPIES_LISTED).min(1) }))
    .mutation(({ ctx, input }) => dissolve(ctx.services, ctx.viewer.id, input)),
});
