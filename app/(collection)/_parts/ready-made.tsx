'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { queryClient, trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { toastError } from '@/app/_kit/ui/toast';
import type { Recipe } from '@/engine';

interface ReadyMadeProps {
  recipes: Recipe[];
  /** Whether the player has no other deck to play. */
  needed: boolean;
  onSaved: (deckId: string) => void;
}

/** Choosing a ready-made deck saves it, so that from then on it is a deck like any other. */
export function ReadyMade({ recipes, needed, onSaved }: ReadyMadeProps): ReactNode {
  const [asked, setAsked] = useState(false);
  const save = useMutation(
    trpc.deck.create.mutationOptions({
      async onSuccess({ id }) {
        await queryClient.invalidateQueries(trpc.deck.list.queryFilter());
        setAsked(false);
        onSaved(id);
      },
      onError: toastError,
    }),
  );
  if (!needed && !asked) {
    return (
      <button type="button" className="link self-start py-1 text-xs" onClick={() => setAsked(true)}>
        Take a ready-made deck
      </button>
    );
  }
  return (
    <div role="group" aria-label="Ready-made decks" className="flex flex-wrap gap-1.5">
      <p className="w-full text-xs text-muted">Take a ready-made deck. It is saved with your own.</p>
      {recipes.map(({ id, name, description, cards }) => (
        <Button
          key={id}
          size="sm"
          title={description}
          disabled={save.isPending}
          onClick={() => save.mutate({ name, cards: [...cards] })}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}
