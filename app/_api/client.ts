import { QueryClient } from '@tanstack/react-query';
import { createTRPCClient, createWSClient, httpBatchLink, isTRPCClientError, splitLink, wsLink } from '@trpc/client';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query';
import type { AppRouter } from '@/server/routers';

export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;

const SESSION_ENDED = 4401;

/** Opens when first used, which is only ever in a browser. */
export const socket = createWSClient({
  url: () => `${location.origin.replace(/^http/, 'ws')}/ws`,
  lazy: { enabled: true, closeMs: 30_000 },
  keepAlive: { enabled: true, intervalMs: 5000, pongTimeoutMs: 4000 },
  retryDelayMs: (attempt) => Math.min(250 * 2 ** attempt, 2000) * (0.5 + Math.random() / 2),
  onClose(cause) {
    if (cause?.code === SESSION_ENDED) dispatchEvent(new Event('session-ended'));
  },
});

/** Calls a procedure: `api.queue.leave.mutate()`. Live play goes over the socket, the rest over HTTP. */
export const api = createTRPCClient<AppRouter>({
  links: [
    splitLink({
      condition: ({ type, context }) => type === 'subscription' || context.overSocket === true,
      true: wsLink({ client: socket }),
      false: httpBatchLink({ url: '/api/trpc', maxItems: 20, maxURLLength: 4000 }),
    }),
  ],
});

/** The server's code for a failed call. Undefined if it never answered. */
export function codeOf(error: unknown): string | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
}

/** Whether the server never answered, or asked us to try again. Any other error would only come again. */
export function isPassing(error: unknown): boolean {
  return (codeOf(error) ?? 'SERVICE_UNAVAILABLE') === 'SERVICE_UNAVAILABLE';
}

/** The words to show for a failed call. */
export function messageOf(error: unknown): string {
  if (isTRPCClientError<AppRouter>(error) && !error.data) return 'The server did not answer. Check your connection.';
  return error instanceof Error ? error.message : 'Something went wrong.';
}

// One cache for the tab. On the server it stays empty, because queries run only after a component has mounted.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: (failures, error) => failures < 3 && isPassing(error) } },
});

/** Options for React Query: `useQuery(trpc.deck.list.queryOptions())`. */
export const trpc = createTRPCOptionsProxy<AppRouter>({ client: api, queryClient });
