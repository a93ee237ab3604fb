import { z } from 'zod';
import { readReplay } from '../features/history';
import { linkId } from '../platform/random-id';
import { replaying, router } from './trpc';

export const replayRouter = router({
  get: replaying
    .input(z.object({ gameId: linkId }))
    .query(({ ctx, input }) => readReplay(ctx.services, input.gameId, ctx.viewer?.id)),
});
