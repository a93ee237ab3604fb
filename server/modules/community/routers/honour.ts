import { z } from 'zod';
import { CARD_BACKS, PORTRAITS } from '@/engine/honours';
import { noInput, publicProcedure, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { achievementsIn, achievementsOf, looksOf, wear } from '@/server/modules/account';
import { linkId } from '@/server/platform/random-id';
import { seasonBoard, seasonResultOf } from '../seasons';

const keyOf = <Key extends string>(looks: Record<Key, unknown>) =>
  z.custom<Key>((id) => typeof id === 'string' && Object.hasOwn(looks, id), 'There is no such look.').nullable();

export const honourRouter = router({
  mine: signedInProcedure.input(noInput).query(async ({ ctx: { services, viewer } }) => ({
    achievements: await achievementsOf(services.db, viewer.id),
    looks: await looksOf(services.db, viewer.id),
  })),

  /** What a finished game brought the caller. */
  forGame: signedInProcedure
    .input(z.strictObject({ gameId: linkId }))
    .query(async ({ ctx: { services, viewer }, input }) => ({
      season: await seasonResultOf(services.db, viewer.id, input.gameId),
      achievements: await achievementsIn(services.db, viewer.id, input.gameId),
    })),

  wear: signedInProcedure
    .input(
      z
        .strictObject({ portrait: keyOf(PORTRAITS), cardBack: keyOf(CARD_BACKS) })
        .partial()
        .refine((looks) => Object.keys(looks).length > 0, 'Name a look to wear.'),
    )
    .mutation(({ ctx, input }) => wear(ctx.services.db, ctx.viewer.id, input)),

  season: publicProcedure
    .input(
      z.strictObject({
        season: z
          .string()
          .regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'A season is a month, such as 2026-12.')
          .optional(),
      }),
    )
    .query(({ ctx, input }) => seasonBoard(ctx.services.db, ctx.viewer?.id, input.season)),
});
