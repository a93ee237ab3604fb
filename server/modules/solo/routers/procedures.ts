import { expensiveProcedure } from '@/server/api/procedures';
import { refuseIfBot } from '@/server/modules/account';

/** For the ways into the ladder, the campaign and runs, which pay. */
export const earningProcedure = expensiveProcedure.use(async ({ ctx, next }) => {
  await refuseIfBot(ctx.services.db, ctx.viewer.id, 'play for prizes');
  return next();
});
