import { z } from 'zod';
import { MADE_LIMITS, madeCardSchema, setNameSchema } from '@/engine/made';
import { noInput, paging, publicProcedure, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import * as workshop from '../made';
import { madeCardId, setId } from './inputs';

const card = z.strictObject({ id: madeCardId });
const set = z.strictObject({ id: setId });

/** The id is the card's link, so it must be too long to guess. */
const savedCard = z
  .strictObject({ card: madeCardSchema, remixOf: madeCardId.optional(), version: z.int32().min(0).optional() })
  .refine(
    (given) => /^made-[a-f\d]{32}$/.test(given.card.id),
    'A card’s id is "made-" and 32 random hexadecimal digits.',
  );

const cardIds = z.array(madeCardId).max(MADE_LIMITS.cardsInSet, `A set has at most ${MADE_LIMITS.cardsInSet} cards.`);

export const workshopRouter = router({
  cards: signedInProcedure.input(noInput).query(({ ctx }) => workshop.cardsBy(ctx.services.db, ctx.viewer.id)),

  card: publicProcedure
    .input(card)
    .query(({ ctx, input }) => workshop.showCard(ctx.services.db, ctx.viewer?.id, input.id)),

  saveCard: signedInProcedure
    .input(savedCard)
    .mutation(({ ctx, input }) => workshop.saveCard(ctx.services.db, ctx.viewer.id, input)),

  deleteCard: signedInProcedure
    .input(card)
    .mutation(({ ctx, input }) => workshop.deleteCard(ctx.services.db, ctx.viewer.id, input.id)),

  gallery: publicProcedure
    .input(
      z.strictObject({
        ...paging,
        order: z.enum(['liked', 'new']).default('liked'),
        cursor: z.int().min(0).max(100_000).nullish(),
      }),
    )
    .query(({ ctx, input }) => workshop.galleryPage(ctx.services, ctx.viewer?.id, input)),

  publish: signedInProcedure
    .input(card.extend({ published: z.boolean() }))
    .mutation(({ ctx, input }) => workshop.publishCard(ctx.services, ctx.viewer.id, input.id, input.published)),

  like: signedInProcedure
    .input(card.extend({ liked: z.boolean() }))
    .mutation(({ ctx, input }) => workshop.likeCard(ctx.services.db, ctx.viewer.id, input.id, input.liked)),

  sets: signedInProcedure.input(noInput).query(({ ctx }) => workshop.setsBy(ctx.services.db, ctx.viewer.id)),

  set: publicProcedure
    .input(set)
    .query(({ ctx, input }) => workshop.showSet(ctx.services.db, input.id, ctx.viewer?.id)),

  saveSet: signedInProcedure
    .input(set.extend({ name: setNameSchema, cardIds }))
    .mutation(({ ctx, input }) => workshop.saveSet(ctx.services.db, ctx.viewer.id, input)),

  deleteSet: signedInProcedure
    .input(set)
    .mutation(({ ctx, input }) => workshop.deleteSet(ctx.services.db, ctx.viewer.id, input.id)),
});
