import { api, queryClient, trpc } from '@/app/_api/client';
import { Draft, Drafts, type Saved, type SaveResult } from '@/app/_components/drafts/draft';
import { saveFailure } from '@/app/_components/drafts/failure';
import type { Deck } from '@/server/features/decks';
import { unsavedEdits } from '../_parts/kept-work';

export type Contents = Pick<Deck, 'name' | 'cards'>;

export function nameOrDefault(name: string): string {
  return name.trim() || 'Unnamed deck';
}

export const asSaved = ({ name, cards, version }: Deck): Saved<Contents> => ({ contents: { name, cards }, version });

async function save(id: string, { name, cards }: Contents, version: number): Promise<SaveResult> {
  try {
    const saved = await api.deck.save.mutate({ id, name: nameOrDefault(name), cards, version });
    void queryClient.invalidateQueries(trpc.deck.list.queryFilter());
    return saved;
  } catch (error) {
    return saveFailure(error, { id, name });
  }
}

const drafts = new Drafts<Contents>();

export function draftOf(deck: Deck): Draft<Contents> {
  const { id } = deck;
  return drafts.open(id, () => new Draft(asSaved(deck), (...edit) => save(id, ...edit), unsavedEdits(id)));
}
