// What the browser keeps of a deck, beside what the server holds.
import * as z from 'zod/mini';
import { type Stored, stored } from '@/app/_kit/storage/stored';
import { CURRENT_RULESET, SCHOOLS } from '@/engine';

const card = z.enum(CURRENT_RULESET.cards.map(({ id }) => id));
const contents = z.object({
  name: z.string(),
  cards: z.array(card),
  sorcerer: z._default(z.nullable(z.enum(SCHOOLS)), null),
});
const edits = z.extend(contents, { version: z.int(), unanswered: z.optional(contents) });
const line = z.object({
  line: z.int(),
  message: z.string(),
  text: z.optional(z.string()),
  suggestion: z.optional(card),
});

type UnsavedEdits = z.infer<typeof edits>;
export type UnreadLine = z.infer<typeof line>;

export function unsavedEdits(deckId: string): Stored<UnsavedEdits> {
  return stored(`sorcery.deck-edits.${deckId}`, edits);
}

/** The lines that an import could not read, until they are mended or discarded. */
export function unreadLines(deckId: string): Stored<UnreadLine[]> {
  return stored(`sorcery.deck-unread.${deckId}`, z.array(line));
}

export function forgetKeptWork(deckId: string): void {
  unsavedEdits(deckId).set(undefined);
  unreadLines(deckId).set(undefined);
}
