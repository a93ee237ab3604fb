import { z } from 'zod';
import { BOT_LEVELS } from '@/engine/bot';
import { startBotGame } from '../features/bots';
import { costly, router } from './trpc';

export const botRouter = router({
  start: costly
    .input(
      z.object({
        deckId: z.uuid('You have no such deck.'),
        level: z.enum(BOT_LEVELS),
        recipe: z.string().max(100).optional(),
      }),
    )
    .mutation(({ ctx, input }) => startBotGame(ctx.services, ctx.viewer.id, input)),
});
