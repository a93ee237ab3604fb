import { z } from 'zod';
import { ANY_DECK_SIZE } from '@/engine/collection';
import { OUTCOMES } from '@/engine/tournaments';
import type { Context } from '@/server/api/context';
import {
  expensiveProcedure,
  noInput,
  publicProcedure,
  refuseOutsider,
  replayProcedure,
  signedInProcedure,
} from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { playerName, refuseProgramOfPerson } from '@/server/modules/account';
import { progressSince, readableAccount, type TableNews } from '@/server/modules/game';
import { made } from '@/server/modules/workshop';
import { linkId } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import * as tournaments from '../core';

const tournament = z.strictObject({ id: linkId });
const counting = z.int().min(0).max(1_000_000);
const card = z.string().max(100);

/** The functions that take this check that the caller is the organiser, under the tournament's lock. */
const asOrganiser = ({ viewer }: { viewer: { id: string } }, { id }: { id: string }): tournaments.Organising => ({
  accountId: viewer.id,
  id,
});

const keyed = tournament.extend({ key: z.uuid('That link is not complete.').optional() });

/** Its procedures must call `admitProjector`. */
const projectorProcedure = replayProcedure.meta({ outsiders: true });

/** Lets in whoever may read tournaments, and a projector that has this one's key. */
async function admitProjector(ctx: Context & { isOutsider: boolean }, input: z.infer<typeof keyed>): Promise<void> {
  if (!(await tournaments.isProjectorKey(ctx.services.db, input))) refuseOutsider(ctx);
}

async function refuseProgramIfRated({ services, viewer }: Context, id: string): Promise<void> {
  if (viewer?.token && (await tournaments.eventById(services.db, id)).rated) refuseProgramOfPerson(viewer);
}

export const eventRouter = router({
  list: publicProcedure.input(noInput).query(({ ctx }) => tournaments.listTournaments(ctx.services.db, ctx.viewer?.id)),

  get: projectorProcedure.input(keyed).query(async ({ ctx, input }) => {
    await admitProjector(ctx, input);
    return tournaments.reportTournament(ctx.services.db, ctx.viewer?.id, input.id);
  }),

  /** Always as a spectator, because whoever is signed in on the projector may be playing. */
  featured: projectorProcedure
    .input(keyed.extend({ gameId: linkId }))
    .query(async ({ ctx, input }): Promise<TableNews> => {
      await admitProjector(ctx, input);
      const game = await ctx.services.games.fresh(input.gameId);
      if (game.terms.sourceId !== input.id)
        throw new Refusal('NOT_FOUND', 'no-such-game', 'This event has no such game.');
      return { progress: progressSince(game, 'spectator', game.head.seq - 1) };
    }),

  deck: replayProcedure
    .input(tournament.extend({ player: counting }))
    .query(({ ctx, input }) => tournaments.deckInTournament(ctx.services.db, ctx.viewer?.id, input.id, input.player)),

  trophies: publicProcedure
    .input(z.strictObject({ name: playerName }))
    .query(async ({ ctx: { services, viewer }, input }) => {
      return tournaments.trophiesOf(
        services.db,
        viewer?.id,
        await readableAccount(services.db, viewer?.id, input.name),
      );
    }),

  create: expensiveProcedure
    .input(tournaments.tournamentInput)
    .mutation(({ ctx, input }) => tournaments.createTournament(ctx.services.db, ctx.viewer.id, input)),

  join: expensiveProcedure
    .input(tournament.extend({ deckId: z.uuid('You have no such deck.').optional(), made }))
    .mutation(async ({ ctx, input: { id, deckId, made } }) => {
      await refuseProgramIfRated(ctx, id);
      await tournaments.joinTournament(ctx.services.db, ctx.viewer.id, id, deckId ? { deckId, made } : undefined);
    }),

  leave: signedInProcedure.input(tournament).mutation(async ({ ctx, input }) => {
    await refuseProgramIfRated(ctx, input.id);
    await tournaments.leaveTournament(ctx.services.db, ctx.viewer.id, input.id);
  }),

  cards: signedInProcedure
    .input(tournament)
    .query(({ ctx, input }) => tournaments.ownCards(ctx.services.db, ctx.viewer.id, input.id)),

  match: signedInProcedure
    .input(z.strictObject({ gameId: linkId }))
    .query(({ ctx, input }) => tournaments.ownMatch(ctx.services.db, ctx.viewer.id, input.gameId)),

  pick: signedInProcedure
    .input(tournament.extend({ number: counting, card }))
    .mutation(({ ctx, input }) => tournaments.pickCard(ctx.services.db, ctx.viewer.id, input)),

  build: signedInProcedure
    .input(tournament.extend({ cards: z.array(card).max(ANY_DECK_SIZE.most), ready: z.boolean().default(false) }))
    .mutation(({ ctx, input }) => tournaments.saveBuild(ctx.services.db, ctx.viewer.id, input)),

  pass: projectorProcedure.input(keyed).query(async ({ ctx, input }) => {
    await admitProjector(ctx, input);
    return tournaments.tournamentPass(ctx.services, { ...input, accountId: ctx.viewer?.id });
  }),

  projectorKey: signedInProcedure.input(tournament).query(async ({ ctx, input }) => {
    const { projectorKey } = await tournaments.readAsOrganiser(ctx.services.db, asOrganiser(ctx, input));
    // A projector cannot issue a pass, so an organiser who is of the staff leaves one for it to show.
    await tournaments.tournamentPass(ctx.services, asOrganiser(ctx, input));
    return projectorKey;
  }),

  start: signedInProcedure
    .input(tournament)
    .mutation(({ ctx, input }) => tournaments.startTournament(ctx.services, asOrganiser(ctx, input))),

  pause: signedInProcedure
    .input(tournament)
    .mutation(({ ctx, input }) => tournaments.pauseTournament(ctx.services.db, asOrganiser(ctx, input), true)),

  resume: signedInProcedure
    .input(tournament)
    .mutation(({ ctx, input }) => tournaments.pauseTournament(ctx.services.db, asOrganiser(ctx, input), false)),

  addTime: signedInProcedure
    .input(
      tournament.extend({
        minutes: z.int().min(1, 'Add at least a minute.').max(60, 'Add at most 60 minutes at once.'),
      }),
    )
    .mutation(({ ctx, input }) => tournaments.addTime(ctx.services.db, asOrganiser(ctx, input), input.minutes)),

  openLists: signedInProcedure
    .input(tournament)
    .mutation(({ ctx, input }) => tournaments.openLists(ctx.services.db, asOrganiser(ctx, input))),

  add: expensiveProcedure
    .input(tournament.extend({ name: playerName }))
    .mutation(({ ctx, input: { id, name } }) =>
      tournaments.addPlayer(ctx.services.db, { accountId: ctx.viewer.id, id }, name),
    ),

  drop: signedInProcedure
    .input(tournament.extend({ player: counting }))
    .mutation(({ ctx, input }) => tournaments.dropPlayer(ctx.services, asOrganiser(ctx, input), input.player)),

  correct: signedInProcedure
    .input(tournament.extend({ round: counting, table: counting, outcome: z.enum(OUTCOMES) }))
    .mutation(({ ctx, input }) =>
      tournaments.correctResult(ctx.services, asOrganiser(ctx, input), input, input.outcome),
    ),

  end: signedInProcedure
    .input(tournament)
    .mutation(({ ctx, input }) => tournaments.closeTournament(ctx.services.db, asOrganiser(ctx, input), 'ended')),

  cancel: signedInProcedure
    .input(tournament)
    .mutation(({ ctx, input }) => tournaments.cancelTournament(ctx.services.db, ctx.viewer, input.id)),
});
