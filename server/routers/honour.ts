import { z } from 'zod';
import { CARD_BACKS, PORTRAITS } from '@/engine/honours';
import { looksOf } from '../features/accounts';
import { achievementsIn, achievementsOf, collectAchievements, wear } from '../features/achievements';
import { seasonBoard, seasonResultOf } from '../features/seasons';
import { linkId } from '../platform/random-id';
import { frequent, open, router, signedIn } from './trpc';

const keyOf = <Key extends string>(looks: Record<Key, unknown>) =>
  z.custom<Key>((id) => typeof id === 'string' && Object.hasOwn(looks, id), 'There is no such look.').nullable();

export const honourRouter = router({
  mine: frequent.query(async ({ ctx: { services, viewer } }) => ({
    achievements: await achievementsOf(services.db, viewer.id),
    looks: await looksOf(services.db, viewer.id),
  })),

  collect: signedIn.mutation(({ ctx }) => collectAchievements(ctx.services.db, ctx.viewer.id)),

  /** What a finished game brought the caller. Its milestones are among them once `collect` has been called. */
  forGame: signedIn.input(z.object({ gameId: linkId })).query(async ({ ctx: { services, viewer }, input }) => ({
    season: await seasonResultOf(services.db, viewer.id, input.gameId),
    achievements: await achievementsIn(services.db, viewer.id, input.gameId),
  })),

  wear: signedIn
    .input(z.union([z.object({ portrait: keyOf(PORTRAITS) }), z.object({ cardBack: keyOf(CARD_BACKS) })]))
    .mutation(({ ctx, input }) => wear(ctx.services.db, ctx.viewer.id, input)),

  season: open
    .input(
      z.object({
        season: z
          .string()
          .regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'A season is a month, such as 2026-12.')
          .optional(),
      }),
    )
    .query(({ ctx, input }) => seasonBoard(ctx.services.db, ctx.viewer?.id, input.season)),
});
