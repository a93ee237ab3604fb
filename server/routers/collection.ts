import { z } from 'zod';
import { CURRENT_RULESET } from '@/engine';
import { ANY_DECK_SIZE, MOST_PACKS_AT_ONCE } from '@/engine/collection';
import {
  buyPacks,
  collectionOf,
  copiesOfCard,
  craft,
  dissolve,
  MOST_COPIES_LISTED,
  openPacks,
  spareCopies,
} from '../features/collection';
import { reviewCommitments } from '../features/commitments';
import { cardId, copyIds, uuid } from './collection-inputs';
import { router, signedIn } from './trpc';

const request = z.object({ requestId: uuid });
const packs = request.extend({ count: z.int().min(1).max(MOST_PACKS_AT_ONCE).default(1) });

export const collectionRouter = router({
  get: signedIn.query(({ ctx }) => collectionOf(ctx.services.db, ctx.viewer.id)),

  copies: signedIn
    .input(z.object({ card: cardId }))
    .query(({ ctx, input }) => copiesOfCard(ctx.services.db, ctx.viewer.id, input.card)),

  spares: signedIn.query(({ ctx }) => spareCopies(ctx.services.db, ctx.viewer.id)),

  buyPack: signedIn.input(packs).mutation(({ ctx, input }) => buyPacks(ctx.services.db, ctx.viewer.id, input)),

  openPack: signedIn
    .input(packs.extend({ set: z.enum(CURRENT_RULESET.sets.map(({ id }) => id)).optional() }))
    .mutation(({ ctx, input }) => openPacks(ctx.services.db, ctx.viewer.id, input)),

  craft: signedIn
    .input(request.extend({ cards: z.array(cardId).min(1).max(ANY_DECK_SIZE.most) }))
    .mutation(({ ctx, input }) => craft(ctx.services.db, ctx.viewer.id, input)),

  dissolve: signedIn
    .input(request.extend({ copyIds: copyIds(MOST_COPIES_LISTED).min(1) }))
    .mutation(async ({ ctx, input }) => {
      const gained = await dissolve(ctx.services.db, ctx.viewer.id, input);
      await reviewCommitments(ctx.services.db, ctx.viewer.id);
      return gained;
    }),
});
