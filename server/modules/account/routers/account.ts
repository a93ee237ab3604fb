import { z } from 'zod';
import { alwaysPublicProcedure, expensiveProcedure, noInput, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import {
  anyPassword,
  confirmPassword,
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
import { bannedPlayer } from './inputs';

const shortText = z.string().max(200);
const requestId = z.uuid().optional();

/** For what can't be undone, the password is asked again. */
const confirmation = z.strictObject({ password: anyPassword });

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
    .mutation(({ ctx, input }) => signUp(ctx.services, ctx.address, input)),

  recover: alwaysPublicProcedure
    .input(z.strictObject({ name: playerName, recoveryCode: shortText, password: newPassword, requestId }))
    .mutation(({ ctx, input }) => recoverAccount(ctx.services, ctx.address, input)),

  me: signedInProcedure.input(noInput).query(async ({ ctx }) => {
    const { name, bot, privateHistory } = await playerWithId(ctx.services.db, ctx.viewer.id);
    return { name, bot, privateHistory };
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
    await confirmPassword(ctx.services, ctx.address, ctx.viewer, input.password);
    const recoveryCode = newRecoveryCode();
    await setPassword(ctx.services.db, ctx.viewer.id, input.newPassword, recoveryCode);
    return { recoveryCode };
  }),

  newRecoveryCode: expensiveProcedure.input(confirmation).mutation(async ({ ctx, input }) => {
    await confirmPassword(ctx.services, ctx.address, ctx.viewer, input.password);
    return replaceRecoveryCode(ctx.services.db, ctx.viewer);
  }),

  signOutEverywhere: signedInProcedure
    .input(noInput)
    .mutation(({ ctx }) => endSessions(ctx.services.db, ctx.viewer.id)),

  export: expensiveProcedure.input(noInput).query(({ ctx }) => exportAccount(ctx.services, ctx.viewer.id)),

  delete: expensiveProcedure.input(confirmation).mutation(async ({ ctx, input }) => {
    await confirmPassword(ctx.services, ctx.address, ctx.viewer, input.password);
    await deleteAccount(ctx.services, ctx.viewer.id);
  }),

  exportBanned: alwaysPublicProcedure.input(bannedPlayer).mutation(async ({ ctx: { services, address }, input }) => {
    const { id } = await identifyBanned(services, address, input.name, input.password);
    await services.limits.spend('expensive', id);
    return exportAccount(services, id);
  }),

  deleteBanned: alwaysPublicProcedure.input(bannedPlayer).mutation(async ({ ctx: { services, address }, input }) => {
    await deleteAccount(services, (await identifyBanned(services, address, input.name, input.password)).id);
  }),
});
