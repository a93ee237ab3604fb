import { isTRPCClientError } from '@trpc/client';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { api, isPassing, messageOf, queryClient, trpc } from '@/app/_api/client';
import { toast } from '@/app/_components/ui/toast';
import type { Deck } from '@/server/features/decks';
import type { AppRouter } from '@/server/routers';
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
    const code = isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
    const passing = isPassing(error) || code === 'TOO_MANY_REQUESTS';
    const failure = passing ? 'offline' : code === 'CONFLICT' ? 'conflict' : 'refused';
    // The builder says so itself, but the player may have left it since their last edit.
    if (!passing && !location.pathname.endsWith(id)) toast(`Your last change to ${name} was not saved.`, 'danger');
    return { failure, problem: messageOf(error) };
  }
}

export function useDraft(deck: Deck): [DraftState, Draft] {
  const [draft] = useState(() => new Draft(deck, (contents, version) => save(deck.id, contents, version)));

  useEffect(() => {
    const warn = (event: Event): void => {
      if (draft.state().status !== 'saved') event.preventDefault();
      void draft.flush();
    };
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      void draft.flush();
    };
  }, [draft]);

  return [useSyncExternalStore(draft.subscribe, draft.state, draft.state), draft];
}
