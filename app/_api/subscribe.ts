import { isPassing } from './client';

const RETRY_MS = 1000;

type Open = (onError: (error: unknown) => void) => { unsubscribe(): void };

/**
 * The socket resumes subscriptions after a lost connection, but one that the server ends with "try again" is over.
 * This opens it anew. Returns the function that stops it.
 */
export function staySubscribed(open: Open): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  const onError = (error: unknown): void => {
    if (isPassing(error)) retry = setTimeout(() => (subscription = open(onError)), RETRY_MS);
  };
  let subscription = open(onError);
  return () => {
    clearTimeout(retry);
    subscription.unsubscribe();
  };
}
