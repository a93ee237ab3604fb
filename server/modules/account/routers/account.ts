import { z } from 'zod';
import { alwaysPublicProcedure, expensiveProcedure, noInput, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { PROVIDER_IDS } from '@/server/platform/providers';
import {
  confirmIdentity,
  linkIdentity,
  proofFrom,
  unlinkIdentity,
  waysIn,
  endSessions,
  identifyBanned,
  markRulesSeen,
  newName,
  newPassword,
  newRecoveryCode,
  playerName,
  playerWithId,
  recoverAccount,
  refuseIfBot,
  replaceRecoveryCode,
  setPassword,
  setPrivateHistory,
} from '../accounts';
import { deleteAccount, exportAccount, signUp } from '../membership';
import { bannedPlayer, confirmation } from './inputs';

const shortText = z.string().max(200);
const requestId = z.uuid().optional();

const providerChange = confirmation.extend({ provider: z.enum(PROVIDER_IDS) });

export const accountRouter = router({
  signUp: alwaysPublicProcedure
    .input(
      z.strictObject({
        name: newName,
        password: newPassword,
        inviteCode: shortText.optional(),
        starter: shortText.optional(),
        bot: z.boolean().optional().describe('Makes a bot account, for good.'),
        requestId,
      }),
    )
    .mutation(({ ctx, input }) => signUp(ctx, input)),

  recover: alwaysPublicProcedure
    .input(z.strictObject({ name: playerName, recoveryCode: shortText, password: newPassword, requestId }))
    .mutation(({ ctx, input }) => recoverAccount(ctx.services, ctx.address, input)),

  me: signedInProcedure.input(noInput).query(async ({ ctx }) => {
    const { name, bot, guest, privateHistory } = await playerWithId(ctx.services.db, ctx.viewer.id);
    return { name, bot, guest, privateHistory };
  }),

  setPrivateHistory: signedInProcedure
    .input(z.strictObject({ privateHistory: z.boolean() }))
    .mutation(async ({ ctx: { services, viewer }, input }) => {
      // As "Anonymous" it would have no label.
      await refuseIfBot(services.db, viewer.id, 'be private');
      await setPrivateHistory(services.db, viewer.id, input.privateHistory);
    }),

  markRulesSeen: signedInProcedure.input(noInput).mutation(({ ctx }) => markRulesSeen(ctx.services.db, ctx.viewer.id)),

  changePassword: expensiveProcedure.input(confirmation.extend({ newPassword })).mutation(async ({ ctx, input }) => {
    await confirmIdentity(ctx, input.password);
    const recoveryCode = newRecoveryCode();
    await setPassword(ctx.services.db, ctx.viewer.id, input.newPassword, recoveryCode);
    return { recoveryCode };
  }),

  newRecoveryCode: expensiveProcedure.input(confirmation).mutation(async ({ ctx, input }) => {
    await confirmIdentity(ctx, input.password);
    return replaceRecoveryCode(ctx.services.db, ctx.viewer);
  }),

  signOutEverywhere: signedInProcedure
    .input(noInput)
    .mutation(({ ctx }) => endSessions(ctx.services.db, ctx.viewer.id)),

  export: expensiveProcedure.input(noInput).query(({ ctx }) => exportAccount(ctx.services, ctx.viewer.id)),

  delete: expensiveProcedure.input(confirmation).mutation(async ({ ctx, input }) => {
    await confirmIdentity(ctx, input.password);
    await deleteAccount(ctx.services, ctx.viewer.id);
  }),

  waysIn: signedInProcedure
    .input(noInput)
    .query(({ ctx: { services, viewer, proofs } }) =>
      waysIn(services.db, services.settings.providers, viewer.id, proofs),
    ),

  /** Links the account that this browser has just signed in to at the provider. */
  link: expensiveProcedure.input(providerChange).mutation(async ({ ctx, input }) => {
    await confirmIdentity(ctx, input.password);
    await linkIdentity(
      ctx.services.db,
      ctx.viewer,
      proofFrom(ctx.services.settings.providers, input.provider, ctx.proofs),
    );
  }),

  unlink: expensiveProcedure.input(providerChange).mutation(async ({ ctx, input }) => {
    await confirmIdentity(ctx, input.password);
    await unlinkIdentity(ctx.services.db, ctx.services.settings.providers, ctx.viewer.id, input.provider);
  }),

  exportBanned: alwaysPublicProcedure.input(bannedPlayer).mutation(async ({ ctx, input }) => {
    const { id } = await identifyBanned(ctx, input);
    await ctx.services.limits.spend('expensive', id);
    return exportAccount(ctx.services, id);
  }),

  deleteBanned: alwaysPublicProcedure.input(bannedPlayer).mutation(async ({ ctx, input }) => {
    await deleteAccount(ctx.services, (await identifyBanned(ctx, input)).id);
  }),
});
