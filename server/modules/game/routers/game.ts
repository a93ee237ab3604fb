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
  type TableNews,
  viewpoint,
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
    .input(game.extend({ lastEventId: seq.nullish() }))
    .subscription(({ ctx, input, signal }) => watchGame(ctx.services.games, ctx.viewer?.id, input, signal)),

  /** A table's news since position `seq`. A page follows this, and without a socket asks it again and again. */
  poll: replayProcedure
    .input(game.extend({ seq: z.int().min(0) }))
    .query(async ({ ctx: { services, viewer }, input }): Promise<TableNews> => {
      if (viewer) services.presence.notePoll(viewer.id);
      const polled = await services.games.fresh(input.gameId);
      const progress =
        polled.head.seq > input.seq ? progressSince(polled, viewpoint(polled, viewer?.id), input.seq) : undefined;
      return { progress, status: statusOf(services.presence, polled) };
    }),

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
