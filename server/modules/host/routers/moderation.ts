import { z } from 'zod';
import { expensiveProcedure, noInput, paging } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { listActs, playerName } from '@/server/modules/account';
import * as staff from '../moderation';
import { moderatorProcedure } from './procedures';

const player = z.strictObject({ name: playerName });

export const moderationRouter = router({
  report: expensiveProcedure
    .input(staff.reportInput)
    .mutation(({ ctx, input }) => staff.fileReport(ctx.services.db, ctx.viewer.id, input)),

  queue: moderatorProcedure.input(noInput).query(({ ctx }) => staff.reportQueue(ctx.services.db, ctx.viewer.id)),

  judge: moderatorProcedure
    .input(z.strictObject({ id: z.int(), upheld: z.boolean() }))
    .mutation(({ ctx, input }) => staff.judgeReport(ctx.services.db, ctx.viewer.id, input.id, input.upheld)),

  roster: moderatorProcedure
    .input(z.strictObject({ search: playerName.or(z.literal('')).default('') }))
    .query(({ ctx, input }) => staff.roster(ctx.services.db, input.search)),

  log: moderatorProcedure
    .input(z.strictObject({ ...paging, cursor: z.int().nullish() }))
    .query(({ ctx, input }) => listActs(ctx.services.db, input.cursor ?? undefined)),

  rename: moderatorProcedure
    .input(player.extend({ to: z.string().max(100) }))
    .mutation(({ ctx, input: { name, to } }) =>
      staff.renamePlayer(ctx.services.db, { actor: ctx.viewer.id, name }, to),
    ),

  ban: moderatorProcedure
    .input(player.extend({ banned: z.boolean() }))
    .mutation(({ ctx, input: { name, banned } }) =>
      staff.changeBan(ctx.services, { actor: ctx.viewer.id, name }, banned),
    ),
});
