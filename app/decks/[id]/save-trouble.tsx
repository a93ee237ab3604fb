import type { ReactNode } from 'react';
import { api } from '@/app/_api/client';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/states';
import { toastError } from '@/app/_components/ui/toast';
import { useNewDeck } from '../_parts/use-new-deck';
import type { Draft, DraftState } from './draft';
import { nameOrDefault } from './use-draft';

/** Says why a deck is not being saved, and offers the ways out. */
export function SaveTrouble({ id, state, draft }: { id: string; state: DraftState; draft: Draft }): ReactNode {
  const { status, problem, name, cards } = state;
  const create = useNewDeck(() => draft.abandon());
  if (status === 'saved' || status === 'saving') return null;

  function settle(keep: 'stored' | 'mine'): void {
    api.deck.get.query({ id }).then((stored) => draft.settle(stored, keep), toastError);
  }

  return (
    <div className="sticky top-16 z-30 mb-4 rounded-lg bg-night">
      <Notice tone="danger" className="flex flex-wrap items-center gap-2">
        <span className="grow">
          {problem}{' '}
          {status === 'offline'
            ? 'This browser keeps your changes, and saves them as soon as it can.'
            : 'Your changes here are not saved.'}
        </span>
        {status === 'conflict' && (
          <>
            <Button size="sm" onClick={() => settle('stored')}>
              Load the other version
            </Button>
            <Button size="sm" onClick={() => settle('mine')}>
              Overwrite it
            </Button>
          </>
        )}
        {status !== 'offline' && (
          <Button size="sm" busy={create.busy} onClick={() => create.send({ name: nameOrDefault(name), cards })}>
            Save mine as a new deck
          </Button>
        )}
      </Notice>
    </div>
  );
}
