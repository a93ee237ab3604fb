// The browser keeps each card and imported set until the server has it, which for a visitor is until they sign up.
import * as z from 'zod/mini';
import { storedList } from '@/app/_kit/storage/stored';
import type { MadeCard } from '@/engine/made';

/** The version of a card that the server has never had. */
export const NEW = 0;

/** Parsing a whole card here would put the engine on every page. The server and the workshop's pages do that. */
const card = z.custom<MadeCard>((value) => z.object({ id: z.string(), name: z.string() }).safeParse(value).success);
const contents = z.object({ card, remixOf: z.optional(z.string()) });

export type CardContents = z.infer<typeof contents>;

export const keptCards = storedList(
  'sorcery.workshop',
  z.extend(contents, { version: z._default(z.int(), NEW), unanswered: z.optional(contents) }),
  (kept) => kept.card.id,
);

const set = z.object({ id: z.string(), name: z.string(), cardIds: z.array(z.string()) });

export type KeptSet = z.infer<typeof set>;

export const keptSets = storedList('sorcery.workshop-sets', set, ({ id }) => id);

/** False if the browser will forget it when the page closes. */
export function keepNewCard(made: CardContents): boolean {
  return keptCards.item(made.card.id).set({ ...made, version: NEW });
}
