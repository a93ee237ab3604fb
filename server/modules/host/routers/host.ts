import { z } from 'zod';
import { printable } from '@/engine/text';
import { expensiveProcedure, noInput } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { confirmation, confirmIdentity, logAct, playerName, ROLES } from '@/server/modules/account';
import { publicGameFiles } from '@/server/modules/game';
import { examine } from '@/server/platform/doctor';
import { linkId } from '@/server/platform/random-id';
import { LONGEST } from '@/server/platform/settings';
import { fixedSettings, siteSettingsOf } from '@/server/platform/site-settings';
import * as staff from '../moderation';
import { hostProcedure } from './procedures';

const line = (most: number, what: string) =>
  z
    .string()
    .max(most, `${what} has at most ${most} characters.`)
    .transform((text) => printable(text, most));

const site = z
  .strictObject({
    siteName: line(LONGEST.siteName, "The site's name"),
    announcement: line(LONGEST.announcement, 'An announcement'),
    inviteCode: line(200, 'An invite code'),
    gallery: z.boolean(),
    membersOnly: z.boolean(),
    guests: z.boolean(),
  })
  .partial()
  .refine((change) => Object.keys(change).length > 0, 'Name something to change.');

const PACKS_RULE = `Give from 1 to ${staff.MOST_PACKS_GRANTED} packs.`;
const packs = z.int(PACKS_RULE).min(1, PACKS_RULE).max(staff.MOST_PACKS_GRANTED, PACKS_RULE);

const player = z.strictObject({ name: playerName });

export const hostRouter = router({
  claim: expensiveProcedure
    .input(z.strictObject({ code: z.string().max(200) }))
    .mutation(({ ctx, input }) => staff.claimSite(ctx.services.db, ctx.viewer.id, input.code)),

  settings: hostProcedure.input(noInput).query(async ({ ctx: { services } }) => ({
    site: await siteSettingsOf(services),
    fixed: fixedSettings(services.settings),
  })),

  changeSettings: hostProcedure
    .input(site)
    .mutation(({ ctx, input }) => staff.changeSite(ctx.services, ctx.viewer.id, input)),

  health: hostProcedure.input(noInput).query(({ ctx }) => examine(ctx.services.settings, ctx.services.connection)),

  /** Checks the host's password and logs the download. `/host/backup` sends the file only if this succeeds. */
  noteBackup: hostProcedure.input(confirmation).mutation(async ({ ctx, input }) => {
    await confirmIdentity(ctx, input.password);
    await logAct(ctx.services.db, ctx.viewer.id, 'backup');
  }),

  /** The parts of `/host/games.ndjson`. */
  gameFiles: hostProcedure
    .input(z.strictObject({ cursor: linkId.optional() }))
    .query(({ ctx: { services, viewer }, input }) =>
      services.limits.inTurn('export', viewer.id, () => publicGameFiles(services, input.cursor)),
    ),

  setRole: hostProcedure
    .input(player.extend({ role: z.enum(ROLES) }))
    .mutation(({ ctx, input }) =>
      staff.giveRole(ctx.services.db, { actor: ctx.viewer.id, name: input.name }, input.role),
    ),

  resetPassword: hostProcedure.input(player).mutation(async ({ ctx, input }) => ({
    password: await staff.resetPassword(ctx.services.db, { actor: ctx.viewer.id, name: input.name }),
  })),

  deleteAccount: hostProcedure.input(player.extend(confirmation.shape)).mutation(async ({ ctx, input }) => {
    await confirmIdentity(ctx, input.password);
    await staff.deletePlayer(ctx.services, { actor: ctx.viewer.id, name: input.name });
  }),

  grantPacks: hostProcedure
    .input(player.extend({ count: packs }))
    .mutation(({ ctx, input }) =>
      staff.givePacks(ctx.services.db, { actor: ctx.viewer.id, name: input.name }, input.count),
    ),

  awardPrizes: hostProcedure
    .input(
      z.strictObject({
        eventId: linkId,
        packs: z.array(packs).min(1, 'Give the packs for first place, at least.').max(256),
      }),
    )
    .mutation(({ ctx, input }) => staff.givePrizes(ctx.services.db, ctx.viewer.id, input.eventId, input.packs)),

  banCard: hostProcedure
    .input(z.strictObject({ card: z.string().max(100), banned: z.boolean() }))
    .mutation(({ ctx, input }) => staff.changeCardBan(ctx.services, ctx.viewer.id, input.card, input.banned)),
});
