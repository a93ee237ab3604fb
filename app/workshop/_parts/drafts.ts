// The browser keeps each card until the server has it, which for a guest is until they sign up.
import { v4 as uuid } from 'uuid';
import * as z from 'zod/mini';
import { stored } from '@/app/_components/ui/stored';
import { type MadeCard, madeCardSchema, madeId } from '@/engine/made';

export interface Draft {
  card: MadeCard;
  remixOf?: string;
}

/** Newest first. */
export const drafts = stored(
  'sorcery.workshop',
  z.array(z.object({ card: madeCardSchema, remixOf: z.optional(z.string()) })),
);

/** False if the browser will forget it when the page closes. */
export function keepDraft(draft: Draft): boolean {
  const kept = drafts.get() ?? [];
  const isSame = ({ card }: Draft): boolean => card.id === draft.card.id;
  return drafts.set(
    kept.some(isSame) ? kept.map((each) => (isSame(each) ? { ...each, ...draft } : each)) : [draft, ...kept],
  );
}

export function dropDraft(id: string): void {
  drafts.set(drafts.get()?.filter(({ card }) => card.id !== id));
}

export function withNewId(card: MadeCard): MadeCard {
  return { ...card, id: madeId(uuid().replaceAll('-', '')) };
}
