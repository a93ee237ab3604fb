import { z } from 'zod';
import { GUEST_ENCOUNTERS } from '@/engine/solo';
import { claimGuestWins, nextStep, progressOf, startEncounter } from '../features/campaign';
import { command } from './command-input';
import { costly, open, router, signedIn } from './trpc';

const MOST_COMMANDS = 500;

const id = z.string().max(100);

const guestGame = z.object({
  encounter: id,
  starter: id,
  seed: z.int32(),
  commands: z.array(command).max(MOST_COMMANDS, `A guest’s game has at most ${MOST_COMMANDS} commands.`),
});

export const campaignRouter = router({
  next: open.query(({ ctx }) => nextStep(ctx.services.db, ctx.viewer?.id)),
  progress: signedIn.query(({ ctx }) => progressOf(ctx.services.db, ctx.viewer.id)),
  start: costly
    .input(z.object({ encounter: id, deckId: z.uuid('You have no such deck.') }))
    .mutation(({ ctx, input }) => startEncounter(ctx.services.db, ctx.viewer.id, input)),
  claim: costly
    .input(z.object({ games: z.array(guestGame).max(GUEST_ENCOUNTERS.length) }))
    .mutation(({ ctx, input }) => claimGuestWins(ctx.services.db, ctx.viewer.id, input.games)),
});
