import { z } from 'zod';
import { MADE_LIMITS, madeCardSchema, setNameSchema } from '@/engine/made';
import * as workshop from '../features/workshop';
import { frequent, open, router, signedIn } from './trpc';
import { madeCardId, setId } from './workshop-inputs';

const card = z.object({ id: madeCardId });
const set = z.object({ id: setId });

/** The id is the card's link, so it must be too long to guess. */
const savedCard = z
  .object({ card: madeCardSchema, remixOf: madeCardId.optional(), version: z.int32().min(0).optional() })
  .refine(
    (given) => /^made-[a-f\d]{32}$/.test(given.card.id),
    'A card’s id is "made-" and 32 random hexadecimal digits.',
  );

const cardIds = z.array(madeCardId).max(MADE_LIMITS.cardsInSet, `A set has at most ${MADE_LIMITS.cardsInSet} cards.`);

export const workshopRouter = router({
  cards: frequent.query(({ ctx }) => workshop.cardsBy(ctx.services.db, ctx.viewer.id)),

  card: open.input(card).query(({ ctx, input }) => workshop.showCard(ctx.services.db, ctx.viewer?.id, input.id)),

  saveCard: signedIn
    .input(savedCard)
    .mutation(({ ctx, input }) => workshop.saveCard(ctx.services.db, ctx.viewer.id, input)),

  deleteCard: signedIn
    .input(card)
    .mutation(({ ctx, input }) => workshop.deleteCard(ctx.services.db, ctx.viewer.id, input.id)),

  gallery: open
    .input(
      z.object({ order: z.enum(['liked', 'new']).default('liked'), cursor: z.int().min(0).max(100_000).nullish() }),
    )
    .query(({ ctx, input }) => workshop.galleryPage(ctx.services, ctx.viewer?.id, input)),

  publish: signedIn
    .input(card.extend({ published: z.boolean() }))
    .mutation(({ ctx, input }) => workshop.publishCard(ctx.services, ctx.viewer.id, input.id, input.published)),

  like: signedIn
    .input(card.extend({ liked: z.boolean() }))
    .mutation(({ ctx, input }) => workshop.likeCard(ctx.services.db, ctx.viewer.id, input.id, input.liked)),

  sets: frequent.query(({ ctx }) => workshop.setsBy(ctx.services.db, ctx.viewer.id)),

  set: open.input(set).query(({ ctx, input }) => workshop.showSet(ctx.services.db, input.id, ctx.viewer?.id)),

  saveSet: signedIn
    .input(set.extend({ name: setNameSchema, cardIds }))
    .mutation(({ ctx, input }) => workshop.saveSet(ctx.services.db, ctx.viewer.id, input)),

  deleteSet: signedIn
    .input(set)
    .mutation(({ ctx, input }) => workshop.deleteSet(ctx.services.db, ctx.viewer.id, input.id)),
});
