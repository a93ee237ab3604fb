import { z } from 'zod';
import {
  anyPassword,
  confirmPassword,
  endSessions,
  markRulesSeen,
  newName,
  newPassword,
  playerName,
  playerNamed,
  recoverAccount,
  replaceRecoveryCode,
  setPassword,
  setPrivateHistory,
  watchAccount,
} from '../features/accounts';
import { deleteAccount, exportAccount, signUp } from '../features/membership';
import { costly, doorstep, frequent, router, signedIn } from './trpc';

const shortText = z.string().max(200);
const requestId = z.uuid().optional();

/** For what can't be undone: the password is asked again. */
const confirmed = costly.input(z.object({ password: anyPassword })).use(async ({ ctx, input, next }) => {
  await confirmPassword(ctx.services, ctx.address, ctx.viewer, input.password);
  return next();
});

export const accountRouter = router({
  signUp: doorstep
    .input(
      z.object({
        name: newName,
        password: newPassword,
        inviteCode: shortText.optional(),
        starter: shortText.optional(),
        requestId,
      }),
    )
    .mutation(({ ctx, input }) => signUp(ctx.services, ctx.address, input)),

  recover: doorstep
    .input(z.object({ name: playerName, recoveryCode: shortText, password: newPassword, requestId }))
    .mutation(({ ctx, input }) => recoverAccount(ctx.services, ctx.address, input)),

  me: frequent.query(async ({ ctx }) => {
    const { name, privateHistory } = await playerNamed(ctx.services.db, ctx.viewer.name);
    return { name, privateHistory };
  }),

  watch: frequent.subscription(({ ctx, signal }) => watchAccount(ctx.services.hints, ctx.viewer.id, signal)),

  setPrivateHistory: signedIn
    .input(z.object({ privateHistory: z.boolean() }))
    .mutation(({ ctx, input }) => setPrivateHistory(ctx.services.db, ctx.viewer.id, input.privateHistory)),

  markRulesSeen: signedIn.mutation(({ ctx }) => markRulesSeen(ctx.services.db, ctx.viewer.id)),

  changePassword: confirmed
    .input(z.object({ newPassword }))
    .mutation(({ ctx, input }) => setPassword(ctx.services.db, ctx.viewer.id, input.newPassword)),

  newRecoveryCode: confirmed.mutation(({ ctx }) => replaceRecoveryCode(ctx.services.db, ctx.viewer.id)),

  signOutEverywhere: signedIn.mutation(({ ctx }) => endSessions(ctx.services.db, ctx.viewer.id)),

  export: costly.query(({ ctx: { services, viewer } }) =>
    services.limits.inTurn('export', viewer.id, () => exportAccount(services.db, viewer)),
  ),

  delete: confirmed.mutation(({ ctx }) => deleteAccount(ctx.services, ctx.viewer.id)),
});
