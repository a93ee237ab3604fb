import { z } from 'zod';
import { printable } from '@/engine/text';
import { anyPassword, confirmPassword, playerName, ROLES } from '../features/accounts';
import { fixedRules, houseOf } from '../features/house';
import { deletePlayer } from '../features/membership';
import * as staff from '../features/moderation';
import { examine } from '../operator';
import { linkId } from '../platform/random-id';
import { LONGEST } from '../platform/settings';
import { costly, hosting, router } from './trpc';

const line = (most: number, what: string) =>
  z
    .string()
    .max(most, `${what} has at most ${most} characters.`)
    .transform((text) => printable(text, most));

const house = z
  .object({
    siteName: line(LONGEST.siteName, "The site's name"),
    announcement: line(LONGEST.announcement, 'An announcement'),
    inviteCode: line(200, 'An invite code'),
    gallery: z.boolean(),
    membersOnly: z.boolean(),
  })
  .partial()
  .refine((change) => Object.keys(change).length > 0, 'Name something to change.');

const PACKS_RULE = `Give from 1 to ${staff.MOST_PACKS_GRANTED} packs.`;
const packs = z.int(PACKS_RULE).min(1, PACKS_RULE).max(staff.MOST_PACKS_GRANTED, PACKS_RULE);

const ordering = hosting
  .input(z.object({ name: playerName }))
  .use(({ ctx, input, next }) => next({ ctx: { order: { actor: ctx.viewer.id, name: input.name } } }));

export const hostRouter = router({
  claim: costly
    .input(z.object({ code: z.string().max(200) }))
    .mutation(({ ctx, input }) => staff.claimSite(ctx.services.db, ctx.viewer.id, input.code)),

  settings: hosting.query(async ({ ctx: { services } }) => ({
    house: await houseOf(services),
    fixed: fixedRules(services.settings),
  })),

  changeSettings: hosting
    .input(house)
    .mutation(({ ctx, input }) => staff.changeSite(ctx.services, ctx.viewer.id, input)),

  health: hosting.query(({ ctx }) => examine(ctx.services.settings, ctx.services.connection)),

  /** What must succeed before `/host/backup` sends the file. */
  noteBackup: hosting.input(z.object({ password: anyPassword })).mutation(async ({ ctx, input }) => {
    await confirmPassword(ctx.services, ctx.address, ctx.viewer, input.password);
    await staff.logAct(ctx.services.db, ctx.viewer.id, 'backup');
  }),

  setRole: ordering
    .input(z.object({ role: z.enum(ROLES) }))
    .mutation(({ ctx, input }) => staff.giveRole(ctx.services.db, ctx.order, input.role)),

  resetPassword: ordering.mutation(async ({ ctx }) => ({
    password: await staff.resetPassword(ctx.services.db, ctx.order),
  })),

  deleteAccount: ordering.input(z.object({ password: anyPassword })).mutation(async ({ ctx, input }) => {
    await confirmPassword(ctx.services, ctx.address, ctx.viewer, input.password);
    await deletePlayer(ctx.services, ctx.order);
  }),

  grantPacks: ordering
    .input(z.object({ count: packs }))
    .mutation(({ ctx, input }) => staff.givePacks(ctx.services.db, ctx.order, input.count)),

  awardPrizes: hosting
    .input(z.object({ eventId: linkId, packs: z.array(packs).min(1).max(256) }))
    .mutation(({ ctx, input }) => staff.givePrizes(ctx.services.db, ctx.viewer.id, input.eventId, input.packs)),

  banCard: hosting
    .input(z.object({ card: z.string().max(100), banned: z.boolean() }))
    .mutation(({ ctx, input }) => staff.changeCardBan(ctx.services.db, ctx.viewer.id, input.card, input.banned)),
});
