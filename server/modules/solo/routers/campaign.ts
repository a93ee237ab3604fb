import { z } from 'zod';
import { CURRENT_RULESET } from '@/engine';
import { FIRST_VISITOR_RULES, VISITOR_ENCOUNTERS } from '@/engine/solo';
import { noInput, publicProcedure, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { command } from '@/server/modules/game';
import { claimVisitorWins, nextStep, progressOf, startEncounter } from '../campaign';
import { earningProcedure } from './procedures';

const MOST_COMMANDS = 500;

const id = z.string().max(100);

const visitorGame = z.strictObject({
  encounter: id,
  rulesVersion: z.int().min(FIRST_VISITOR_RULES).max(CURRENT_RULESET.version).optional(),
  starter: id,
  seed: z.int32(),
  commands: z.array(command).max(MOST_COMMANDS, `A visitor’s game has at most ${MOST_COMMANDS} commands.`),
});

export const campaignRouter = router({
  next: publicProcedure.input(noInput).query(({ ctx }) => nextStep(ctx.services.db, ctx.viewer?.id)),
  progress: signedInProcedure.input(noInput).query(({ ctx }) => progressOf(ctx.services.db, ctx.viewer.id)),
  start: earningProcedure
    .input(z.strictObject({ encounter: id, deckId: z.uuid('You have no such deck.') }))
    .mutation(({ ctx, input }) => startEncounter(ctx.services.db, ctx.viewer.id, input)),
  claim: earningProcedure
    .input(z.strictObject({ games: z.array(visitorGame).max(VISITOR_ENCOUNTERS.length) }))
    .mutation(({ ctx, input }) => claimVisitorWins(ctx.services.db, ctx.viewer.id, input.games)),
});
