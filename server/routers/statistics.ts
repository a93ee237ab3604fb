import { z } from 'zod';
import { playerName } from '../accounts';
import { readableAccount } from '../history';
import { cardStatistics, recordOf } from '../statistics';
import { open, router } from './trpc';

export const statisticsRouter = router({
  record: open
    .input(z.object({ player: playerName.optional() }).prefault({}))
    .query(async ({ ctx: { runtime, viewer }, input }) =>
      recordOf(runtime.db, await readableAccount(runtime.db, viewer?.id, input.player)),
    ),

  cards: open.query(({ ctx }) => cardStatistics(ctx.runtime.db)),
});
