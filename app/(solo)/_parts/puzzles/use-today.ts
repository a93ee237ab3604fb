import { useQuery } from '@tanstack/react-query';
import { preloaded, trpc } from '@/app/_kit/api/client';
import type { Daily } from '@/server/modules/solo';

/** Timers stop while a device sleeps, so one that is set for midnight is not enough. */
const LONGEST_WAIT_MS = 300_000;

/** The daily puzzle as the server has it now, through midnight too. Undefined until this page has asked. */
export function useToday(): Daily | undefined {
  const { data, isFetchedAfterMount, isStale } = useQuery(
    trpc.puzzle.daily.queryOptions(undefined, {
      refetchInterval: ({ state }) => Math.min((state.data?.nextInMs ?? Infinity) + 1000, LONGEST_WAIT_MS),
    }),
  );
  return isFetchedAfterMount || (preloaded.has(Object(data)) && !isStale) ? data : undefined;
}
