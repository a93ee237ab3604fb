import { z } from 'zod';
import { FORMAT_IDS } from '@/engine/collection';
import { playerName } from '../features/accounts';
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
} from '../features/challenges';
import { clockInput, daysInput, STANDARD_CLOCK, type TimeLimit } from '../features/games';
import { linkId } from '../platform/random-id';
import { costly, frequent, open, router, signedIn } from './trpc';
import { made, setId } from './workshop-inputs';

const challenge = z.object({ id: linkId });
const deckId = z.uuid('You have no such deck.');
const acceptance = challenge.extend({ deckId, rated: z.boolean().default(false), made });
const clock = z.union(
  [clockInput, daysInput],
  'A clock is {turnSeconds, bankSeconds}, or {days} from 1 to 7, or null.',
);

function timeLimitOf(asked: z.infer<typeof clock> | null): TimeLimit {
  return asked && 'days' in asked ? { clock: null, days: asked.days } : { clock: asked, days: null };
}

export const challengeRouter = router({
  create: costly
    .input(
      z.object({
        deckId,
        to: playerName.optional(),
        listed: z.boolean().default(false),
        clock: clock.nullable().default(STANDARD_CLOCK),
        format: z.enum(FORMAT_IDS).optional(),
        anyDeck: z.boolean().default(false),
        rated: z.boolean().default(false),
        setId: setId.optional(),
        made,
        requestId: z.uuid().optional(),
      }),
    )
    .mutation(({ ctx, input: { anyDeck, ...rest } }) => {
      const { format = anyDeck ? 'anything' : rest.setId ? 'open' : 'standard' } = rest;
      return sendChallenge(ctx.services.db, ctx.viewer.id, { ...rest, ...timeLimitOf(rest.clock), format });
    }),

  set: open.input(challenge).query(async ({ ctx, input }) => (await findChallenge(ctx.services.db, input.id)).set),

  rematch: costly
    .input(z.object({ gameId: linkId }))
    .mutation(({ ctx, input }) => rematch(ctx.services, ctx.viewer.id, input.gameId)),

  rematchStatus: frequent
    .input(z.object({ gameId: linkId }))
    .query(({ ctx, input }) => rematchStatus(ctx.services, ctx.viewer.id, input.gameId)),

  accept: signedIn
    .input(acceptance)
    .mutation(({ ctx, input }) => acceptChallenge(ctx.services, ctx.viewer.id, input.id, input)),

  meet: signedIn
    .input(acceptance)
    .mutation(({ ctx, input }) => meetChallenger(ctx.services, ctx.viewer.id, input.id, input)),

  close: signedIn
    .input(challenge)
    .mutation(({ ctx, input }) => closeChallenge(ctx.services.db, ctx.viewer.id, input.id)),

  get: open.input(challenge).query(({ ctx, input }) => getChallenge(ctx.services.db, ctx.viewer?.id, input.id)),

  mine: signedIn.query(({ ctx }) => ownChallenges(ctx.services.db, ctx.viewer.id)),

  listed: open.query(({ ctx }) => listedChallenges(ctx.services.db, ctx.viewer?.id)),
});
