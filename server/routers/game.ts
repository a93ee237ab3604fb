import { z } from 'zod';
import { type Command, parseCommand } from '@/engine';
import { concede, declineDraw, EMOTES, offerDraw, sendEmote, submit, watchAsides, watchMoves } from '../features/games';
import { listLiveGames, reportGame } from '../features/players';
import { linkId } from '../platform/random-id';
import { frequent, open, replaying, router, signedIn } from './trpc';

const game = z.object({ gameId: linkId });

const command = z.custom<Command>().transform((value, context) => {
  const parsed = parseCommand(value);
  if (parsed) return parsed;
  context.addIssue('That is not a command of this game.');
  return z.NEVER;
});

export const gameRouter = router({
  get: replaying.input(game).query(({ ctx, input }) => reportGame(ctx.services, ctx.viewer?.id, input.gameId)),

  submit: frequent
    .input(game.extend({ seq: z.int().min(0), command }))
    .mutation(({ ctx, input }) => submit(ctx.services, ctx.viewer.id, input)),

  concede: frequent.input(game).mutation(({ ctx, input }) => concede(ctx.services, ctx.viewer.id, input.gameId)),

  watch: replaying
    .input(game.extend({ lastEventId: z.coerce.number<string | number>().int().min(0).nullish() }))
    .subscription(({ ctx, input, signal }) =>
      watchMoves(ctx.services.games, ctx.viewer?.id, input.gameId, input.lastEventId ?? undefined, signal),
    ),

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

  live: open.query(({ ctx }) => listLiveGames(ctx.services.db)),
});
