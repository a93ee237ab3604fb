import { z } from 'zod';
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
  replaceRecoveryCode,
  setPassword,
  setPrivateHistory,
  watchAccount,
} from '../features/accounts';
import { deleteAccount, exportAccount, exportPlayed, type Played, signUp } from '../features/membership';
import { linkId } from '../platform/random-id';
import type { Services } from './context';
import { costly, doorstep, frequent, router, signedIn } from './trpc';

const shortText = z.string().max(200);
const requestId = z.uuid().optional();

/** For what can't be undone: the password is asked again. */
const confirmed = costly.input(z.object({ password: anyPassword })).use(async ({ ctx, input, next }) => {
  await confirmPassword(ctx.services, ctx.address, ctx.viewer, input.password);
  return next();
});

/** For a banned player, who has no session and gives their name and password with each call. */
const banned = doorstep
  .input(z.object({ name: playerName, password: anyPassword }))
  .use(async ({ ctx, input, next }) => {
    const viewer = await identifyBanned(ctx.services, ctx.address, input.name, input.password);
    return next({ ctx: { viewer } });
  });

const exportOf = ({ db, limits }: Services, id: string): ReturnType<typeof exportAccount> =>
  limits.inTurn('export', id, () => exportAccount(db, id));

const playedAfter = ({ db, limits }: Services, id: string, after: string): Promise<Played> =>
  limits.inTurn('export', id, () => exportPlayed(db, id, after));

const nextPart = z.object({ after: linkId });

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
    const { name, privateHistory } = await playerWithId(ctx.services.db, ctx.viewer.id);
    return { name, privateHistory };
  }),

  watch: frequent.subscription(({ ctx, signal }) => watchAccount(ctx.services.hints, ctx.viewer.id, signal)),

  setPrivateHistory: signedIn
    .input(z.object({ privateHistory: z.boolean() }))
    .mutation(({ ctx, input }) => setPrivateHistory(ctx.services.db, ctx.viewer.id, input.privateHistory)),

  markRulesSeen: signedIn.mutation(({ ctx }) => markRulesSeen(ctx.services.db, ctx.viewer.id)),

  changePassword: confirmed.input(z.object({ newPassword })).mutation(async ({ ctx, input }) => {
    const recoveryCode = newRecoveryCode();
    await setPassword(ctx.services.db, ctx.viewer.id, input.newPassword, recoveryCode);
    return { recoveryCode };
  }),

  newRecoveryCode: confirmed.mutation(({ ctx }) => replaceRecoveryCode(ctx.services.db, ctx.viewer)),

  signOutEverywhere: signedIn.mutation(({ ctx }) => endSessions(ctx.services.db, ctx.viewer.id)),

  export: costly.query(({ ctx }) => exportOf(ctx.services, ctx.viewer.id)),

  exportPlayed: frequent
    .input(nextPart)
    .query(({ ctx, input }) => playedAfter(ctx.services, ctx.viewer.id, input.after)),

  delete: confirmed.mutation(({ ctx }) => deleteAccount(ctx.services, ctx.viewer.id)),

  // These two change nothing, but a query would put the password in an address.
  exportBanned: banned.mutation(async ({ ctx: { services, viewer } }) => {
    await services.limits.spend('costly', viewer.id);
    return exportOf(services, viewer.id);
  }),

  exportBannedPlayed: banned
    .input(nextPart)
    .mutation(({ ctx, input }) => playedAfter(ctx.services, ctx.viewer.id, input.after)),

  deleteBanned: banned.mutation(({ ctx }) => deleteAccount(ctx.services, ctx.viewer.id)),
});
