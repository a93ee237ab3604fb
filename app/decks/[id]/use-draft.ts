import { useEffect, useState, useSyncExternalStore } from 'react';
import { api, codeOf, isPassing, messageOf, queryClient, trpc } from '@/app/_api/client';
import { toast } from '@/app/_components/ui/toast';
import type { Deck } from '@/server/features/decks';
import { unsavedEdits } from '../_parts/kept-work';
import { type Contents, Draft, type DraftState, type SaveResult } from './draft';

export function nameOrDefault(name: string): string {
  return name.trim() || 'Unnamed deck';
}

async function save(id: string, { name, cards }: Contents, version: number): Promise<SaveResult> {
  try {
    const saved = await api.deck.save.mutate({ id, name: nameOrDefault(name), cards, version });
    void queryClient.invalidateQueries(trpc.deck.list.queryFilter());
    return saved;
  } catch (error) {
    const code = codeOf(error);
    const passing = isPassing(error) || code === 'TOO_MANY_REQUESTS';
    const failure = passing ? 'offline' : code === 'CONFLICT' ? 'conflict' : 'refused';
    // The builder says so itself, but the player may have left it since their last edit.
    if (!passing && !location.pathname.endsWith(id)) toast(`Your last change to ${name} was not saved.`, 'danger');
    return { failure, problem: messageOf(error) };
  }
}

/** A draft goes on trying after its builder has closed, so the next builder must not start a rival. */
const drafts = new Map<string, Draft>();

function draftOf(deck: Deck): Draft {
  const earlier = drafts.get(deck.id);
  if (earlier && earlier.state().status !== 'saved') return earlier;
  const draft = new Draft(deck, (contents, version) => save(deck.id, contents, version), unsavedEdits(deck.id));
  drafts.set(deck.id, draft);
  return draft;
}

export function useDraft(deck: Deck): [DraftState, Draft] {
  const [draft] = useState(() => draftOf(deck));

  useEffect(() => {
    const warn = (event: Event): void => {
      if (draft.state().status !== 'saved') event.preventDefault();
      void draft.flush();
    };
    addEventListener('beforeunload', warn);
    void draft.flush();
    return () => {
      removeEventListener('beforeunload', warn);
      void draft.flush();
    };
  }, [draft]);

  return [useSyncExternalStore(draft.subscribe, draft.state, draft.state), draft];
}
