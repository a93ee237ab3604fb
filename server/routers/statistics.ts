import { z } from 'zod';
import { CURRENT_RULESET } from '@/engine';
import { playerName } from '../features/accounts';
import { readableAccount } from '../features/history';
import { cardStatistics, recordOf } from '../features/statistics';
import { open, router } from './trpc';

export const statisticsRouter = router({
  record: open
    .input(z.object({ player: playerName.optional() }).prefault({}))
    .query(async ({ ctx: { services, viewer }, input }) =>
      recordOf(services.db, await readableAccount(services.db, viewer?.id, input.player)),
    ),

  cards: open.query(({ ctx }) => cardStatistics(ctx.services.db, CURRENT_RULESET)),
});
