import { notifyManager, QueryClient } from '@tanstack/react-query';
import { createTRPCClient, createWSClient, httpBatchLink, isTRPCClientError, splitLink, wsLink } from '@trpc/client';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query';
import type { AppRouter } from '@/server/modules';
import { ImpatientSocket } from './impatient-socket';
import { pageOwner } from './owner';
import { checkReach, fetchFromSite, whenReachable } from './reach';

export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;

const SESSION_ENDED = 4401;
const FAILURES_WHEN_BLOCKED = 3;

/** Sockets that have closed since one last opened. */
let failures = 0;
export const isSocketBlocked = (): boolean => failures >= FAILURES_WHEN_BLOCKED;

/** Opens when first used, which is only ever in a browser. */
export const socket = createWSClient({
  // Firefox delays each new socket 1.5 times longer per failure, up to a minute. So try no socket during an outage, and
  // otherwise back off faster than Firefox does.
  url: () => whenReachable().then(() => `${location.origin.replace(/^http/, 'ws')}/ws`),
  retryDelayMs: (attempt) => Math.min(400 * 2 ** attempt, 60_000) * (0.75 + Math.random() / 2),
  lazy: { enabled: true, closeMs: 30_000 },
  // `ImpatientSocket` and `keepAlive` together detect a dead connection within ten seconds.
  WebSocket: ImpatientSocket,
  keepAlive: { enabled: true, intervalMs: 4000, pongTimeoutMs: 4000 },
  onOpen: () => void (failures = 0),
  onClose(cause) {
    failures++;
    if (cause?.code === SESSION_ENDED) dispatchEvent(new Event('session-ended'));
    else void checkReach();
  },
});

/** Calls a procedure: `api.queue.leave.mutate()`. Live play goes over the socket, the rest over HTTP. */
export const api = createTRPCClient<AppRouter>({
  links: [
    splitLink({
      condition: ({ type, context }) => type === 'subscription' || context.overSocket === true,
      true: wsLink({ client: socket }),
      false: httpBatchLink({
        url: '/api/trpc',
        maxItems: 20,
        maxURLLength: 4000,
        fetch: fetchFromSite,
        headers: () => ({ 'sorcery-account': pageOwner() ?? '' }),
      }),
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

/** The words to show for a failed call. */
export function messageOf(error: unknown): string {
  if (isTRPCClientError<AppRouter>(error) && !error.data) return 'The server did not answer. Check your connection.';
  return error instanceof Error ? error.message : 'Something went wrong.';
}

// React Query would tell components on a timer, which lets the second half of a double tap in before a button is busy.
notifyManager.setScheduler(queueMicrotask);

// One cache for the tab. On the server it stays empty, because queries run only after a component has mounted.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: (failed, error) => failed < 3 && isTransient(error) },
    // Mutations fail at once when offline. By default React Query would hold them, and send them minutes later.
    mutations: { networkMode: 'always' },
  },
});

/** Options for React Query: `useQuery(trpc.deck.list.queryOptions())`. */
export const trpc = createTRPCOptionsProxy<AppRouter>({ client: api, queryClient });
