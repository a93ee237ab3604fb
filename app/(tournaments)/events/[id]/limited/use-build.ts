import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { isTransient, messageOf, trpc } from '@/app/_kit/api/client';
import type { CardId } from '@/engine';

interface DeckInProgress {
  deck: CardId[];
  ready: boolean;
}

/** A deck that is saved with every change, in order, and again after a lost connection. */
export function useBuild(
  id: string,
  saved: DeckInProgress,
): DeckInProgress & { change(build: DeckInProgress): void; saving: boolean; trouble: string | null } {
  const [build, setBuild] = useState({ deck: saved.deck, ready: saved.ready });
  const save = useMutation(
    trpc.event.build.mutationOptions({
      scope: { id },
      networkMode: 'online',
      retry: (_failures, error) => isTransient(error),
      retryDelay: 1000,
    }),
  );
  return {
    ...build,
    saving: save.isPending,
    trouble: save.error && messageOf(save.error),
    change(next) {
      setBuild(next);
      save.mutate({ id, cards: next.deck, ready: next.ready });
    },
  };
}
