import { z } from 'zod';
import { FORMAT_IDS } from '@/engine/collection';
import { expensiveProcedure, noInput, publicProcedure, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { playerName, refuseProgramOfPerson } from '@/server/modules/account';
import { actorIn, clockInput, daysInput, STANDARD_CLOCK, type TimeLimit } from '@/server/modules/game';
import { made, setId } from '@/server/modules/workshop';
import { linkId } from '@/server/platform/random-id';
import {
  acceptChallenge,
  closeChallenge,
  findChallenge,
  getChallenge,
  listedChallenges,
  meetChallenger,
  ownChallenges,
  rematch,
  rematchStatus,
  sendChallenge,
} from '../challenges';

const challenge = z.strictObject({ id: linkId });
const deckId = z.uuid('You have no such deck.');
const acceptance = challenge.extend({
  deckId,
  rated: z.boolean().default(false).describe('The game is rated only if both players ask for that.'),
  made,
});
const clock = z.union(
  [clockInput, daysInput],
  'A clock is {turnSeconds, bankSeconds}, or {days} from 1 to 7, or null.',
);

function timeLimitOf(asked: z.infer<typeof clock> | null): TimeLimit {
  return asked && 'days' in asked ? { clock: null, days: asked.days } : { clock: asked, days: null };
}

const accepting = signedInProcedure.input(acceptance).use(({ ctx, input, next }) => {
  if (input.rated) refuseProgramOfPerson(ctx.viewer);
  return next();
});

export const challengeRouter = router({
  create: expensiveProcedure
    .input(
      z.strictObject({
        deckId,
        to: playerName.optional().describe('Without it, whoever has the link may accept.'),
        listed: z.boolean().default(false).describe('Shows it in the lobby.'),
        clock: clock.nullable().default(STANDARD_CLOCK).describe('Null for none.'),
        format: z.enum(FORMAT_IDS).optional().describe('By default, standard.'),
        rated: z.boolean().default(false),
        setId: setId.optional().describe('A player’s set from the workshop, to play with.'),
        made,
        requestId: z.uuid().optional(),
      }),
    )
    .mutation(({ ctx, input }) => {
      if (input.rated) refuseProgramOfPerson(ctx.viewer);
      const { format = input.setId ? 'open' : 'standard' } = input;
      return sendChallenge(ctx.services.db, ctx.viewer.id, { ...input, ...timeLimitOf(input.clock), format });
    }),

  set: publicProcedure
    .input(challenge)
    .query(async ({ ctx, input }) => (await findChallenge(ctx.services.db, input.id)).set),

  rematch: expensiveProcedure
    .input(z.strictObject({ gameId: linkId }))
    .mutation(async ({ ctx, input }) => rematch(ctx.services, await actorIn(ctx, input), input.gameId)),

  rematchStatus: signedInProcedure
    .input(z.strictObject({ gameId: linkId }))
    .query(({ ctx, input }) => rematchStatus(ctx.services, ctx.viewer.id, input.gameId)),

  accept: accepting.mutation(({ ctx, input }) => acceptChallenge(ctx.services, ctx.viewer.id, input.id, input)),

  meet: accepting.mutation(({ ctx, input }) => meetChallenger(ctx.services, ctx.viewer.id, input.id, input)),

  close: signedInProcedure
    .input(challenge)
    .mutation(({ ctx, input }) => closeChallenge(ctx.services.db, ctx.viewer.id, input.id)),

  get: publicProcedure
    .input(challenge)
    .query(({ ctx, input }) => getChallenge(ctx.services.db, ctx.viewer?.id, input.id)),

  mine: signedInProcedure.input(noInput).query(({ ctx }) => ownChallenges(ctx.services.db, ctx.viewer.id)),

  listed: publicProcedure.input(noInput).query(({ ctx }) => listedChallenges(ctx.services.db, ctx.viewer?.id)),
});
