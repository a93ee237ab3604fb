import { type QueryFilters, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { api, queryClient, trpc } from '@/app/_kit/api/client';
import { useConnection } from '@/app/_kit/api/connection';
import { staySubscribed } from '@/app/_kit/api/subscribe';
import type { TournamentReport } from '@/server/modules/tournaments';

/** A hint can be lost, so the tournament is also read on a timer. Without a socket, the timer is all there is. */
export function usePollMs(): number {
  return useConnection() === 'open' ? 10_000 : 2000;
}

export interface LiveTournament extends TournamentReport {
  /** The `Date.now()` at which its durations were true. */
  at: number;
}

type ChangedPart = 'event' | 'pack';

export function refresh(id: string, change: ChangedPart = 'event'): Promise<unknown> {
  const filters: QueryFilters[] = [
    trpc.event.cards.queryFilter({ id }),
    ...(change === 'event' ? [trpc.event.get.queryFilter({ id })] : []),
  ];
  // Invalidating alone would reuse a first request that set out before the change.
  return Promise.all(
    filters.map((filter) => queryClient.cancelQueries(filter).then(() => queryClient.invalidateQueries(filter))),
  );
}

/** Refreshes one at a time, so that on a slow line a run of changes cannot cancel every request before its answer. */
function follow(id: string, key: string | undefined): () => void {
  const pending = new Set<ChangedPart>();
  let loading = Promise.resolve();
  const onData = (change: ChangedPart): void => {
    if (pending.has(change)) return;
    pending.add(change);
    loading = loading.then(async () => {
      pending.delete(change);
      await refresh(id, change);
    });
  };
  return staySubscribed((onError) => api.event.watch.subscribe({ id, key }, { onData, onError }));
}

/** What lets a projector that is signed out show its tournament. */
export function useProjectorKey(): string | undefined {
  return useSearchParams().get('key') ?? undefined;
}

/** A tournament that keeps itself up to date. */
export function useTournament(initial: TournamentReport): LiveTournament {
  const { id } = initial;
  const key = useProjectorKey();
  const [shownAt] = useState(Date.now);
  const { data, dataUpdatedAt } = useQuery(
    trpc.event.get.queryOptions({ id, key }, { refetchInterval: usePollMs(), gcTime: 0 }),
  );
  useEffect(() => follow(id, key), [id, key]);
  return data ? { ...data, at: dataUpdatedAt } : { ...initial, at: shownAt };
}
