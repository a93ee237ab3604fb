import { z } from 'zod';
import { LONGEST_ANSWER, MARKS } from '@/engine/puzzles';
import {
  alwaysPublicProcedure,
  expensiveProcedure,
  noInput,
  publicProcedure,
  replayProcedure,
} from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { command } from '@/server/modules/game';
import { claimDiary, dealPuzzle, giveHint, judgeAnswer, showDaily, showPuzzle, showSolution } from '../puzzles';

const puzzle = z.strictObject({ id: z.string().max(40) });
const line = puzzle.extend({
  // The length comes first, so that a long list is refused unread.
  commands: z
    .array(z.custom<z.input<typeof command>>())
    .max(LONGEST_ANSWER, `An answer holds at most ${LONGEST_ANSWER} commands.`)
    .pipe(z.array(command)),
});

const diary = z.record(z.string().regex(/^[1-9]\d{0,4}$/), z.array(z.enum(MARKS)));

/** For anyone, with a limit by address: calls that search a turn or the stock. */
const solverProcedure = publicProcedure.use(async ({ ctx, next }) => {
  await ctx.services.limits.spend('puzzle', ctx.address);
  return next();
});

export const puzzleRouter = router({
  daily: alwaysPublicProcedure.input(noInput).query(({ ctx }) => showDaily(ctx.services.db, ctx.viewer?.id)),

  get: publicProcedure.input(puzzle).query(({ ctx, input }) => showPuzzle(ctx.services.db, ctx.viewer?.id, input.id)),

  next: solverProcedure
    .input(noInput)
    .mutation(async ({ ctx }) => ({ id: await dealPuzzle(ctx.services.db, ctx.viewer?.id) })),

  solve: replayProcedure.input(line).mutation(({ ctx, input }) => judgeAnswer(ctx.services.db, ctx.viewer?.id, input)),

  hint: solverProcedure.input(line).mutation(({ ctx, input }) => giveHint(ctx.services.db, ctx.viewer?.id, input)),

  solution: solverProcedure
    .input(puzzle)
    .mutation(({ ctx, input }) => showSolution(ctx.services.db, ctx.viewer?.id, input.id)),

  claim: expensiveProcedure
    .input(z.strictObject({ days: diary }))
    .mutation(({ ctx, input }) => claimDiary(ctx.services.db, ctx.viewer.id, input.days)),
});
