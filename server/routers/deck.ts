import { z } from 'zod';
import { ANY_DECK_SIZE, LONGEST_DECK_NAME } from '@/engine/collection';
import { printable } from '@/engine/text';
import { reviewCommitments } from '../features/commitments';
import { createDeck, deckOf, deleteDeck, importDeck, listBans, listDecks, saveDeck } from '../features/decks';
import { dropUnfitTickets } from '../features/matchmaking';
import { cardId, uuid } from './collection-inputs';
import { open, router, signedIn } from './trpc';

const name = z
  .string()
  .trim()
  .max(LONGEST_DECK_NAME, `A deck’s name has at most ${LONGEST_DECK_NAME} characters.`)
  .overwrite((text) => printable(text.replace(/\p{Cs}/gu, ''), Infinity))
  .min(1, 'Give the deck a name.');
const cards = z.array(cardId).max(ANY_DECK_SIZE.most, `A saved deck holds at most ${ANY_DECK_SIZE.most} cards.`);
const newDeck = z.object({ name, requestId: uuid.optional() });
const oneDeck = z.object({ id: uuid });

export const deckRouter = router({
  list: signedIn.query(({ ctx }) => listDecks(ctx.services.db, ctx.viewer.id)),

  banned: open.query(({ ctx }) => listBans(ctx.services.db)),

  get: signedIn.input(oneDeck).query(({ ctx, input }) => deckOf(ctx.services.db, ctx.viewer.id, input.id)),

  create: signedIn
    .input(newDeck.extend({ cards }))
    .mutation(({ ctx, input }) => createDeck(ctx.services.db, ctx.viewer.id, input)),

  import: signedIn
    .input(newDeck.extend({ text: z.string() }))
    .mutation(({ ctx, input }) => importDeck(ctx.services.db, ctx.viewer.id, input)),

  save: signedIn.input(oneDeck.extend({ name, cards, version: z.int32() })).mutation(async ({ ctx, input }) => {
    const saved = await saveDeck(ctx.services.db, ctx.viewer.id, input);
    // A challenge stays open, or swapping one card for another would break its link.
    await dropUnfitTickets(ctx.services.db, ctx.viewer.id);
    return saved;
  }),

  delete: signedIn.input(oneDeck).mutation(async ({ ctx, input }) => {
    await deleteDeck(ctx.services.db, ctx.viewer.id, input.id);
    await reviewCommitments(ctx.services.db, ctx.viewer.id);
  }),
});
