import { z } from 'zod';
import { replayProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { linkId } from '@/server/platform/random-id';
import { readReplay } from '../history';

export const replayRouter = router({
  get: replayProcedure
    .input(z.strictObject({ gameId: linkId }))
    .query(({ ctx, input }) => readReplay(ctx.services, input.gameId, ctx.viewer?.id)),
});
