import { api } from '@/app/_kit/api/client';
import { markStale } from '@/app/_kit/api/stale';
import { Autosave, Drafts, type Saved, type SaveResult } from '@/app/_kit/drafts/draft';
import { saveFailure } from '@/app/_kit/drafts/failure';
import type { Deck } from '@/server/modules/collection';
import { unsavedEdits } from '../_parts/kept-work';

export type DeckContents = Pick<Deck, 'name' | 'cards' | 'sorcerer'>;

export function nameOrDefault(name: string): string {
  return name.trim() || 'Unnamed deck';
}

export const asSaved = ({ name, cards, sorcerer, version }: Deck): Saved<DeckContents> => ({
  contents: { name, cards, sorcerer },
  version,
});

async function save(id: string, { name, cards, sorcerer }: DeckContents, version: number): Promise<SaveResult> {
  try {
    const saved = await api.deck.save.mutate({ id, name: nameOrDefault(name), cards, sorcerer, version });
    markStale('deck.list');
    return saved;
  } catch (error) {
    return saveFailure(error, { id, name });
  }
}

const drafts = new Drafts<DeckContents>();

export function draftOf(deck: Deck): Autosave<DeckContents> {
  const { id } = deck;
  return drafts.open(id, () => new Autosave(asSaved(deck), (...edit) => save(id, ...edit), unsavedEdits(id)));
}
