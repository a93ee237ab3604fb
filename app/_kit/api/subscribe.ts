import { codeOf, isTransient } from './client';
import { pageOwner } from './owner';

const RETRY_MS = 1000;
const SLOW_RETRY_MS = 10_000;

type Open = (onError: (error: unknown) => void) => { unsubscribe(): void };

/**
 * The socket resumes subscriptions after a lost connection, but one that the server ends with an error is over.
 * This opens it anew. Returns the function that stops it.
 */
export function staySubscribed(open: Open): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  const onError = (error: unknown): void => {
    if (codeOf(error) === 'UNAUTHORIZED') {
      // A player's session ended while the socket was down. For a guest, the site became members-only: reload to sign
      // in.
      return pageOwner() ? void dispatchEvent(new Event('session-ended')) : location.reload();
    }
    retry = setTimeout(() => (subscription = open(onError)), isTransient(error) ? RETRY_MS : SLOW_RETRY_MS);
  };
  let subscription = open(onError);
  return () => {
    clearTimeout(retry);
    subscription.unsubscribe();
  };
}
