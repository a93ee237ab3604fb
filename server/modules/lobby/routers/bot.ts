import { z } from 'zod';
import { BOT_LEVELS } from '@/engine/bot';
import { FORMAT_IDS } from '@/engine/collection';
import { expensiveProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { startBotGame } from '../bots';

export const botRouter = router({
  start: expensiveProcedure
    .input(
      z
        .strictObject({
          deckId: z.uuid('You have no such deck.'),
          format: z.enum(FORMAT_IDS).default('anything'),
          level: z.enum(BOT_LEVELS).default('master'),
          recipe: z.string().max(100).optional(),
          against: z.string().optional().describe('A deck’s code or text, for the bot to play. The game pays nothing.'),
        })
        .refine(
          ({ recipe, against }) => recipe === undefined || against === undefined,
          'Give `recipe` or `against`, and not both.',
        ),
    )
    .mutation(({ ctx, input }) => startBotGame(ctx.services, ctx.viewer.id, input)),
});
