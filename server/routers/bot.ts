import { z } from 'zod';
import { BOT_LEVELS } from '@/engine/bot';
import { FORMAT_IDS } from '@/engine/collection';
import { startBotGame } from '../features/bots';
import { costly, router } from './trpc';

export const botRouter = router({
  start: costly
    .input(
      z.object({
        deckId: z.uuid('You have no such deck.'),
        format: z.enum(FORMAT_IDS).default('anything'),
        level: z.enum(BOT_LEVELS),
        recipe: z.string().max(100).optional(),
      }),
    )
    .mutation(({ ctx, input }) => startBotGame(ctx.services, ctx.viewer.id, input)),
});
