import { z } from 'zod';
import { readReplay } from '../history';
import { linkId } from '../random-id';
import { open, router } from './trpc';

export const replayRouter = router({
  get: open
    .input(z.object({ gameId: linkId }))
    .query(({ ctx, input }) => readReplay(ctx.runtime, input.gameId, ctx.viewer?.id)),
});
