import { z } from 'zod';
import { moveProcedure, noInput, publicProcedure, replayProcedure, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { linkId } from '@/server/platform/random-id';
import {
  abort,
  claimWin,
  concede,
  declineDraw,
  EMOTES,
  gamesByDays,
  offerDraw,
  progressSince,
  sendEmote,
  statusOf,
  submit,
  watchGame,
  watchTableNews,
} from '../games';
import { listLiveGames, reportGame } from '../players';
import { actorIn } from './actor';
import { command } from './inputs';

const game = z.strictObject({ gameId: linkId });

const seq = z.coerce.number<string | number>().int().min(0);

export const gameRouter = router({
  get: replayProcedure.input(game).query(({ ctx, input }) => reportGame(ctx.services, ctx.viewer?.id, input.gameId)),

  submit: moveProcedure
    .input(game.extend({ seq: z.int().min(0), command }))
    .mutation(async ({ ctx, input }) => submit(ctx.services, await actorIn(ctx, input), input)),

  concede: moveProcedure
    .input(game)
    .mutation(async ({ ctx, input }) => concede(ctx.services, await actorIn(ctx, input), input.gameId)),

  abort: signedInProcedure
    .input(game)
    .mutation(async ({ ctx, input }) => abort(ctx.services, await actorIn(ctx, input), input.gameId)),

  claimWin: signedInProcedure
    .input(game)
    .mutation(async ({ ctx, input }) => claimWin(ctx.services, await actorIn(ctx, input), input.gameId)),

  watch: replayProcedure
    .input(game.extend({ lastEventId: seq.nullish(), skip: z.boolean().default(false) }))
    .subscription(({ ctx, input, signal }) => watchGame(ctx.services.games, ctx.viewer?.id, input, signal)),

  /** What `watch` and `watchTable` would bring, for a page without a socket. */
  poll: replayProcedure.input(game.extend({ seq })).query(async ({ ctx: { services, viewer }, input }) => {
    if (viewer) services.presence.notePoll(viewer.id);
    const polled = await services.games.fresh(input.gameId);
    const progress = polled.head.seq > input.seq ? progressSince(polled, viewer?.id, input.seq) : null;
    return { progress, status: statusOf(services.presence, polled) };
  }),

  watchTable: publicProcedure
    .input(game)
    .subscription(({ ctx, input, signal }) => watchTableNews(ctx.services, input.gameId, signal)),

  offerDraw: signedInProcedure
    .input(game)
    .mutation(async ({ ctx, input }) => offerDraw(ctx.services, await actorIn(ctx, input), input.gameId)),

  declineDraw: signedInProcedure
    .input(game)
    .mutation(async ({ ctx, input }) => declineDraw(ctx.services, await actorIn(ctx, input), input.gameId)),

  emote: moveProcedure
    .input(game.extend({ emote: z.enum(EMOTES) }))
    .mutation(({ ctx, input }) => sendEmote(ctx.services, ctx.viewer.id, input.gameId, input.emote)),

  byDays: signedInProcedure.input(noInput).query(({ ctx }) => gamesByDays(ctx.services.db, ctx.viewer.id)),

  live: publicProcedure.input(noInput).query(({ ctx }) => listLiveGames(ctx.services.db)),
});
