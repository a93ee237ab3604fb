import { notifyManager, QueryClient } from '@tanstack/react-query';
import { createTRPCClient, httpBatchLink, isTRPCClientError } from '@trpc/client';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query';
import type { AppRouter } from '@/server/modules';
import { pageOwner } from './owner';
import { fetchFromSite } from './reach';

export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;

/** Calls a procedure: `api.queue.leave.mutate()`. News and moves go by the stream instead. */
export const api = createTRPCClient<AppRouter>({
  links: [
    httpBatchLink({
      url: '/api/trpc',
      maxItems: 20,
      maxURLLength: 4000,
      fetch: fetchFromSite,
      headers: () => ({ 'sorcery-account': pageOwner() ?? '' }),
    }),
  ],
});

/** The server's code for a failed call. Undefined if it never answered. */
export function codeOf(error: unknown): string | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
}

/** Whether an error is temporary: the server never answered, or asked us to try again. */
export function isTransient(error: unknown): boolean {
  return (codeOf(error) ?? 'SERVICE_UNAVAILABLE') === 'SERVICE_UNAVAILABLE';
}

export const NO_ANSWER = 'The server did not answer. Check your connection.';

/** The words to show for a failed call. */
export function messageOf(error: unknown): string {
  if (isTRPCClientError<AppRouter>(error) && !error.data) return NO_ANSWER;
  return error instanceof Error ? error.message : 'Something went wrong.';
}

// React Query would tell components on a timer, which lets the second half of a double tap in before a button is busy.
notifyManager.setScheduler(queueMicrotask);

/** The answers that came with a page. They are not asked for again as it loads. */
export const preloaded = new WeakSet<object>();
const PRELOADED_FRESH_MS = 5000;
const ASK_AGAIN_MS = 3000;

/** The tab's one cache. The server never fills this one, as it draws everyone's pages: `ApiProvider` gives each its own. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      retry: (failed, error) => failed < 3 && isTransient(error),
      // The stream says only once that a query is stale, so a read that has failed must go on trying.
      refetchInterval: ({ state }) =>
        state.status === 'error' &&
        (isTransient(state.error) || codeOf(state.error) === 'TOO_MANY_REQUESTS') &&
        ASK_AGAIN_MS,
      staleTime: ({ state }) => (preloaded.has(Object(state.data)) ? PRELOADED_FRESH_MS : 0),
    },
    // Mutations fail at once when offline. By default React Query would hold them, and send them minutes later.
    mutations: { networkMode: 'always' },
  },
});

/** Options for React Query: `useQuery(trpc.deck.list.queryOptions())`. */
export const trpc = createTRPCOptionsProxy<AppRouter>({ client: api, queryClient });
