import { useRouter } from 'next/navigation';
import { api } from '@/app/_kit/api/client';
import type { CardId, School } from '@/engine';
import { LONGEST_DECK_NAME } from '@/engine/collection';
import { useRequest } from '../../_parts/use-request';

export const NEW_DECK_NAME = 'New deck';

interface DeckToCreate {
  name: string;
  cards: readonly CardId[];
  sorcerer?: School | null;
}

/** Saves a new deck and opens it in the builder. */
export function useNewDeck(
  onSaved?: (id: string) => void,
): ReturnType<typeof useRequest<DeckToCreate, { id: string }>> {
  const router = useRouter();
  return useRequest(
    ({ name, cards, sorcerer }: DeckToCreate, requestId) =>
      api.deck.create.mutate({ name: name.slice(0, LONGEST_DECK_NAME), cards: [...cards], sorcerer, requestId }),
    ({ id }) => {
      onSaved?.(id);
      router.push(`/decks/${id}`);
    },
  );
}
