import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { type Outputs, queryClient, trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import type { CardId, Finish } from '@/engine';
import type { Owned } from '@/engine/collection';

export type OwnCollection = Outputs['collection']['get'] & {
  owned: Owned;
  /** The cards that the host has banned from the queues. */
  bans: CardId[];
  /** The finishes in which each card is owned, the finest first. */
  finishes: ReadonlyMap<CardId, Finish[]>;
};

/** The viewer's collection. It has no data while loading, or for a guest. */
export function useCollection(): { data: OwnCollection | undefined; error: unknown; refetch: () => unknown } {
  const enabled = useViewer() !== null;
  const { data: loaded, error, refetch } = useQuery(trpc.collection.get.queryOptions(undefined, { enabled }));
  const { data: bans } = useQuery(trpc.deck.banned.queryOptions(undefined, { enabled }));
  const data = useMemo(
    () =>
      loaded && {
        ...loaded,
        bans: bans ?? [],
        owned: new Map(loaded.cards.map(({ id, count }) => [id, count])),
        finishes: new Map(loaded.cards.map(({ id, finishes }) => [id, finishes.map(({ finish }) => finish)])),
      },
    [loaded, bans],
  );
  return { data, error, refetch };
}

/** Loads again all that a change of holdings can affect. */
export async function refreshHoldings(): Promise<void> {
  const filters = [trpc.collection.pathFilter(), trpc.deck.list.queryFilter(), trpc.trade.pathFilter()];
  await Promise.all(filters.map(({ queryKey }) => queryClient.invalidateQueries({ queryKey })));
}
