import { z } from 'zod';
import { playerName } from '../features/accounts';
import { readableAccount } from '../features/history';
import { cardStatistics, recordOf } from '../features/statistics';
import { open, router } from './trpc';

export const statisticsRouter = router({
  record: open
    .input(z.object({ player: playerName.optional() }).prefault({}))
    .query(async ({ ctx: { runtime, viewer }, input }) =>
      recordOf(runtime.db, await readableAccount(runtime.db, viewer?.id, input.player)),
    ),

  cards: open.query(({ ctx }) => cardStatistics(ctx.runtime.db)),
});
