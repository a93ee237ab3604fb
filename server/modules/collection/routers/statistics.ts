import { z } from 'zod';
import { CURRENT_RULESET } from '@/engine';
import { noInput, publicProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { playerName } from '@/server/modules/account';
import { readableAccount } from '@/server/modules/game';
import { cardStatistics, matchups, recordOf } from '../statistics';

export const statisticsRouter = router({
  record: publicProcedure
    .input(z.strictObject({ player: playerName.optional() }).prefault({}))
    .query(async ({ ctx: { services, viewer }, input }) =>
      recordOf(services.db, await readableAccount(services.db, viewer?.id, input.player)),
    ),

  matchups: publicProcedure.input(noInput).query(({ ctx }) => matchups(ctx.services.db)),

  cards: publicProcedure.input(noInput).query(({ ctx }) => cardStatistics(ctx.services.db, CURRENT_RULESET)),
});
