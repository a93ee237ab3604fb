import { z } from 'zod';
import { ANY_DECK_SIZE } from '@/engine/collection';
import { OUTCOMES } from '@/engine/events';
import { isStaff, playerName } from '../features/accounts';
import * as events from '../features/events';
import { watchMoves } from '../features/games';
import { readableAccount } from '../features/history';
import { callOff } from '../features/moderation';
import { linkId } from '../platform/random-id';
import { Refusal } from '../platform/refusal';
import { costly, frequent, open, refuseOutsider, replaying, router, signedIn } from './trpc';
import { made } from './workshop-inputs';

const event = z.object({ id: linkId });
const counting = z.int().min(0).max(1_000_000);
const card = z.string().max(100);

/** Each feature function checks that the caller is the event's organiser, under the event's lock. */
const organising = signedIn
  .input(event)
  .use(({ ctx, input, next }) => next({ ctx: { who: { accountId: ctx.viewer.id, id: input.id } } }));

const keyed = event.extend({ key: z.uuid('That link is not complete.').optional() });

/** For whoever may read events, and for a projector that has this event's key. */
const projected = replaying
  .meta({ outsiders: true })
  .input(keyed)
  .use(async ({ ctx, input, next }) => {
    if (!(await events.isProjectorKey(ctx.services.db, input))) refuseOutsider(ctx);
    return next();
  });

export const eventRouter = router({
  list: open.query(({ ctx }) => events.listEvents(ctx.services.db, ctx.viewer?.id)),

  get: projected.query(({ ctx, input }) => events.reportEvent(ctx.services.db, ctx.viewer?.id, input.id)),

  watch: projected.subscription(({ ctx, input, signal }) =>
    events.watchEvent(ctx.services.hints, input.id, ctx.viewer?.id, signal),
  ),

  /** Always as a spectator, because whoever is signed in on the projector may be playing. */
  watchFeatured: projected.input(z.object({ gameId: linkId })).subscription(async function* ({ ctx, input, signal }) {
    const { games } = ctx.services;
    if ((await games.known(input.gameId)).terms.sourceId !== input.id) {
      throw new Refusal('NOT_FOUND', 'This event has no such game.');
    }
    yield* watchMoves(games, undefined, input.gameId, undefined, signal);
  }),

  deck: replaying
    .input(event.extend({ player: counting }))
    .query(({ ctx, input }) => events.deckInEvent(ctx.services.db, ctx.viewer?.id, input.id, input.player)),

  trophies: open.input(z.object({ name: playerName })).query(async ({ ctx: { services, viewer }, input }) => {
    return events.trophiesOf(services.db, viewer?.id, await readableAccount(services.db, viewer?.id, input.name));
  }),

  create: costly
    .input(events.eventInput)
    .mutation(({ ctx, input }) => events.createEvent(ctx.services.db, ctx.viewer.id, input)),

  join: costly
    .input(event.extend({ deckId: z.uuid('You have no such deck.').optional(), made }))
    .mutation(({ ctx, input: { id, deckId, made } }) =>
      events.joinEvent(ctx.services.db, ctx.viewer.id, id, deckId ? { deckId, made } : undefined),
    ),

  leave: signedIn
    .input(event)
    .mutation(({ ctx, input }) => events.leaveEvent(ctx.services.db, ctx.viewer.id, input.id)),

  cards: frequent.input(event).query(({ ctx, input }) => events.ownCards(ctx.services.db, ctx.viewer.id, input.id)),

  match: frequent
    .input(z.object({ gameId: linkId }))
    .query(({ ctx, input }) => events.ownMatch(ctx.services.db, ctx.viewer.id, input.gameId)),

  pick: signedIn
    .input(event.extend({ number: counting, card }))
    .mutation(({ ctx, input }) => events.pickCard(ctx.services.db, ctx.viewer.id, input)),

  build: signedIn
    .input(event.extend({ cards: z.array(card).max(ANY_DECK_SIZE.most), ready: z.boolean().default(false) }))
    .mutation(({ ctx, input }) => events.saveBuild(ctx.services.db, ctx.viewer.id, input)),

  pass: projected.query(({ ctx, input }) => events.eventPass(ctx.services, { ...input, accountId: ctx.viewer?.id })),

  projectorKey: organising.query(async ({ ctx }) => {
    const { projectorKey } = await events.readAsOrganiser(ctx.services.db, ctx.who);
    // A projector cannot issue a pass, so an organiser who is of the staff leaves one for it to show.
    await events.eventPass(ctx.services, ctx.who);
    return projectorKey;
  }),

  start: organising.mutation(({ ctx }) => events.startEvent(ctx.services, ctx.who)),

  pause: organising.mutation(({ ctx }) => events.pauseEvent(ctx.services.db, ctx.who, true)),

  resume: organising.mutation(({ ctx }) => events.pauseEvent(ctx.services.db, ctx.who, false)),

  addTime: organising
    .input(z.object({ minutes: z.int().min(1, 'Add at least a minute.').max(60, 'Add at most 60 minutes at once.') }))
    .mutation(({ ctx, input }) => events.addTime(ctx.services.db, ctx.who, input.minutes)),

  openLists: organising.mutation(({ ctx }) => events.openLists(ctx.services.db, ctx.who)),

  add: costly
    .input(event.extend({ name: playerName }))
    .mutation(({ ctx, input: { id, name } }) =>
      events.addPlayer(ctx.services.db, { accountId: ctx.viewer.id, id }, name),
    ),

  drop: organising
    .input(z.object({ player: counting }))
    .mutation(({ ctx, input }) => events.dropPlayer(ctx.services, ctx.who, input.player)),

  correct: organising
    .input(z.object({ round: counting, table: counting, outcome: z.enum(OUTCOMES) }))
    .mutation(({ ctx, input }) => events.correctResult(ctx.services, ctx.who, input, input.outcome)),

  end: organising.mutation(({ ctx }) => events.closeEvent(ctx.services.db, ctx.who, 'ended')),

  /** For the organiser, and for the staff. */
  cancel: organising.mutation(async ({ ctx: { services, who } }) => {
    const { db } = services;
    const { organiserId } = await events.eventById(db, who.id);
    const asStaff = organiserId !== who.accountId && (await isStaff(db, who.accountId));
    await (asStaff ? callOff(db, who.accountId, who.id) : events.closeEvent(db, who, 'cancelled'));
  }),
});
