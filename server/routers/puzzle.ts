import { z } from 'zod';
import { LONGEST_ANSWER, MARKS } from '@/engine/puzzles';
import {
  claimDiary,
  dealPuzzle,
  giveHint,
  judgeAnswer,
  showDaily,
  showPuzzle,
  showSolution,
} from '../features/puzzles';
import { command } from './command-input';
import { costly, doorstep, open, replaying, router } from './trpc';

const puzzle = z.object({ id: z.string().max(40) });
const line = puzzle.extend({
  // The length comes first, so that a long list is refused unread.
  commands: z
    .array(z.custom<z.input<typeof command>>())
    .max(LONGEST_ANSWER, `An answer holds at most ${LONGEST_ANSWER} commands.`)
    .pipe(z.array(command)),
});

const diary = z.record(z.string().regex(/^[1-9]\d{0,4}$/), z.array(z.enum(MARKS)));

/** For anyone, with a limit by address: calls that search a turn or the stock. */
const searching = open.use(async ({ ctx, next }) => {
  await ctx.services.limits.spend('puzzle', ctx.address);
  return next();
});

export const puzzleRouter = router({
  daily: doorstep.query(({ ctx }) => showDaily(ctx.services.db, ctx.viewer?.id)),

  get: open.input(puzzle).query(({ ctx, input }) => showPuzzle(ctx.services.db, ctx.viewer?.id, input.id)),

  next: searching.mutation(async ({ ctx }) => ({ id: await dealPuzzle(ctx.services.db, ctx.viewer?.id) })),

  solve: replaying.input(line).mutation(({ ctx, input }) => judgeAnswer(ctx.services.db, ctx.viewer?.id, input)),

  hint: searching.input(line).mutation(({ ctx, input }) => giveHint(ctx.services.db, ctx.viewer?.id, input)),

  solution: searching
    .input(puzzle)
    .mutation(({ ctx, input }) => showSolution(ctx.services.db, ctx.viewer?.id, input.id)),

  claim: costly
    .input(z.object({ days: diary }))
    .mutation(({ ctx, input }) => claimDiary(ctx.services.db, ctx.viewer.id, input.days)),
});
