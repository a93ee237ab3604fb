import { z } from 'zod';
import { playerName } from '../features/accounts';
import { banPlayer } from '../features/membership';
import * as staff from '../features/moderation';
import { costly, moderating, router } from './trpc';

const player = z.object({ name: playerName });

export const moderationRouter = router({
  report: costly
    .input(staff.reportInput)
    .mutation(({ ctx, input }) => staff.fileReport(ctx.services.db, ctx.viewer.id, input)),

  queue: moderating.query(({ ctx }) => staff.reportQueue(ctx.services.db, ctx.viewer.id)),

  judge: moderating
    .input(z.object({ id: z.int(), upheld: z.boolean() }))
    .mutation(({ ctx, input }) => staff.judgeReport(ctx.services.db, ctx.viewer.id, input.id, input.upheld)),

  roster: moderating
    .input(z.object({ search: playerName.or(z.literal('')).default('') }))
    .query(({ ctx, input }) => staff.roster(ctx.services.db, input.search)),

  log: moderating
    .input(z.object({ cursor: z.int().nullish() }))
    .query(({ ctx, input }) => staff.listActs(ctx.services.db, input.cursor ?? undefined)),

  rename: moderating
    .input(player.extend({ to: z.string().max(100) }))
    .mutation(({ ctx, input: { name, to } }) =>
      staff.renamePlayer(ctx.services.db, { actor: ctx.viewer.id, name }, to),
    ),

  ban: moderating.input(player.extend({ banned: z.boolean() })).mutation(async ({ ctx, input: { name, banned } }) => {
    const order = { actor: ctx.viewer.id, name };
    await (banned ? banPlayer(ctx.services, order) : staff.changeBan(ctx.services.db, order, false));
  }),
});
