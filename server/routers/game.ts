import { z } from 'zod';
import {
  abort,
  claimWin,
  concede,
  declineDraw,
  EMOTES,
  follow,
  gamesByDays,
  offerDraw,
  progressSince,
  sendEmote,
  statusOf,
  submit,
  watchAsides,
  watchMoves,
} from '../features/games';
import { listLiveGames, reportGame } from '../features/players';
import { linkId } from '../platform/random-id';
import { command } from './command-input';
import { frequent, open, replaying, router, signedIn } from './trpc';

const game = z.object({ gameId: linkId });

const seq = z.coerce.number<string | number>().int().min(0);

export const gameRouter = router({
  get: replaying.input(game).query(({ ctx, input }) => reportGame(ctx.services, ctx.viewer?.id, input.gameId)),

  submit: frequent
    .input(game.extend({ seq: z.int().min(0), command }))
    .mutation(({ ctx, input }) => submit(ctx.services, ctx.viewer.id, input)),

  concede: frequent.input(game).mutation(({ ctx, input }) => concede(ctx.services, ctx.viewer.id, input.gameId)),

  abort: signedIn.input(game).mutation(({ ctx, input }) => abort(ctx.services, ctx.viewer.id, input.gameId)),

  claimWin: signedIn.input(game).mutation(({ ctx, input }) => claimWin(ctx.services, ctx.viewer.id, input.gameId)),

  watch: replaying
    .input(game.extend({ lastEventId: seq.nullish() }))
    .subscription(({ ctx, input, signal }) =>
      watchMoves(ctx.services.games, ctx.viewer?.id, input.gameId, input.lastEventId ?? undefined, signal),
    ),

  follow: replaying
    .input(game.extend({ lastEventId: seq.default(-1) }))
    .subscription(({ ctx, input, signal }) =>
      follow(ctx.services.games, ctx.viewer?.id, input.gameId, input.lastEventId, signal),
    ),

  /** What `follow` and `watchTable` would bring, for a page without a socket. */
  poll: replaying.input(game.extend({ seq })).query(async ({ ctx: { services, viewer }, input }) => {
    if (viewer) services.presence.hear(viewer.id);
    const polled = await services.games.fresh(input.gameId);
    const progress = polled.head.seq > input.seq ? progressSince(polled, viewer?.id, input.seq) : null;
    return { progress, status: statusOf(services.presence, polled) };
  }),

  watchTable: open
    .input(game)
    .subscription(({ ctx, input, signal }) => watchAsides(ctx.services, input.gameId, signal)),

  offerDraw: signedIn.input(game).mutation(({ ctx, input }) => offerDraw(ctx.services, ctx.viewer.id, input.gameId)),

  declineDraw: signedIn
    .input(game)
    .mutation(({ ctx, input }) => declineDraw(ctx.services, ctx.viewer.id, input.gameId)),

  emote: frequent
    .input(game.extend({ emote: z.enum(EMOTES) }))
    .mutation(({ ctx, input }) => sendEmote(ctx.services, ctx.viewer.id, input.gameId, input.emote)),

  byDays: frequent.query(({ ctx }) => gamesByDays(ctx.services.db, ctx.viewer.id)),

  live: open.query(({ ctx }) => listLiveGames(ctx.services.db)),
});
