import { z } from 'zod';
import { SCHOOLS } from '@/engine';
import { ANY_DECK_SIZE, LONGEST_DECK_NAME } from '@/engine/collection';
import { printable } from '@/engine/text';
import { expensiveProcedure, noInput, paging, publicProcedure, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { createDeck, deckOf, deleteDeck, importDeck, listBans, listDecks, saveDeck } from '../decks';
import { browseDecks, decksWithCode, publishDeck, withdrawDecks } from '../library';
import { cardId, uuid } from './inputs';

const name = z
  .string()
  .trim()
  .max(LONGEST_DECK_NAME, `A deck’s name has at most ${LONGEST_DECK_NAME} characters.`)
  .overwrite((text) => printable(text.replace(/\p{Cs}/gu, ''), Infinity))
  .min(1, 'Give the deck a name.');
const cards = z.array(cardId).max(ANY_DECK_SIZE.most, `A saved deck holds at most ${ANY_DECK_SIZE.most} cards.`);
const sorcerer = z.enum(SCHOOLS, `A sorcerer is one of ${SCHOOLS.join(', ')}, or null.`).nullish();
const newDeck = z.strictObject({ name, requestId: uuid.optional() });
const oneDeck = z.strictObject({ id: uuid });

const search = z.strictObject({
  school: z.enum(SCHOOLS).optional(),
  card: cardId.optional(),
  affordable: z.boolean().optional().describe('Only those that your dust would complete.'),
  mine: z.boolean().optional().describe('Only those that you have published.'),
  cursor: z.int().positive().nullish().describe('The `nextCursor` of the page before.'),
  ...paging,
});

export const deckRouter = router({
  list: signedInProcedure.input(noInput).query(({ ctx }) => listDecks(ctx.services.db, ctx.viewer.id)),

  banned: publicProcedure.input(noInput).query(({ ctx }) => listBans(ctx.services.db)),

  get: signedInProcedure.input(oneDeck).query(({ ctx, input }) => deckOf(ctx.services.db, ctx.viewer.id, input.id)),

  create: signedInProcedure
    .input(newDeck.extend({ cards, sorcerer }))
    .mutation(({ ctx, input }) => createDeck(ctx.services.db, ctx.viewer.id, input)),

  import: signedInProcedure
    .input(newDeck.extend({ text: z.string() }))
    .mutation(({ ctx, input }) => importDeck(ctx.services.db, ctx.viewer.id, input)),

  save: signedInProcedure
    .input(oneDeck.extend({ name, cards, sorcerer, version: z.int32() }))
    .mutation(({ ctx, input }) => saveDeck(ctx.services, ctx.viewer.id, input)),

  browse: publicProcedure
    .input(search.prefault({}))
    .query(({ ctx, input }) => browseDecks(ctx.services.db, ctx.viewer?.id, input)),

  withCode: publicProcedure
    .input(z.strictObject({ code: z.string().regex(/^[\w-]{1,300}$/, 'That is not a deck code.') }))
    .query(({ ctx, input }) => decksWithCode(ctx.services.db, ctx.viewer?.id, input.code)),

  publish: expensiveProcedure
    .input(oneDeck)
    .mutation(({ ctx, input }) => publishDeck(ctx.services.db, ctx.viewer.id, input.id)),

  withdraw: signedInProcedure
    .input(z.strictObject({ id: z.int().positive() }))
    .mutation(({ ctx, input }) => withdrawDecks(ctx.services.db, ctx.viewer.id, input)),

  delete: signedInProcedure
    .input(oneDeck)
    .mutation(({ ctx, input }) => deleteDeck(ctx.services, ctx.viewer.id, input.id)),
});
