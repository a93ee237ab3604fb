import type { Queries } from '@/server/platform/db';
import { hint, type Hints, type Topic } from '@/server/platform/hints';

/** Its value names what is stale: a query such as `queue.status`, or a whole router such as `trade`. */
const STALE: Topic<string> = { name: 'stale', eachMatters: true };

/** Tells the open pages of these accounts, after the commit, to read `stale` again if they show it. */
export function refreshPages(db: Queries, stale: string, ...accountIds: (string | null)[]): void {
  for (const id of accountIds) if (id !== null) hint(db, STALE, id, stale);
}

/** Returns the function that stops listening. */
export function onAccountChange(hints: Hints, id: string, listener: (stale: string) => void): () => void {
  return hints.subscribe(STALE, id, listener);
}

/** What has gone stale for an account since a page was drawn at `mark`. Null if anything may have. */
export function staleSince(hints: Hints, id: string, mark: string): string[] | null {
  return hints.missed(STALE, id, mark);
}
