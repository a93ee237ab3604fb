import { z } from 'zod';
import { readReplay } from '../history';
import { linkId } from '../random-id';
import { replaying, router } from './trpc';

export const replayRouter = router({
  get: replaying
    .input(z.object({ gameId: linkId }))
    .query(({ ctx, input }) => readReplay(ctx.runtime, input.gameId, ctx.viewer?.id)),
});
