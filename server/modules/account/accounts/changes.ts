import { Alarm } from '@/server/platform/alarm';
import type { Queries } from '@/server/platform/db';
import { hint, type Hints, type Topic } from '@/server/platform/hints';

const CHANGED: Topic<null> = { name: 'account' };

/** Makes the open pages of these accounts load their status, offers and notices again, after the commit. */
export function refreshPages(db: Queries, ...accountIds: (string | null)[]): void {
  for (const id of accountIds) if (id !== null) hint(db, CHANGED, id, null);
}

/** Returns the function that stops listening. */
export function onAccountChange(hints: Hints, id: string, listener: () => void): () => void {
  return hints.subscribe(CHANGED, id, listener);
}

/** Yields at once, and then whenever the account is touched. */
export async function* watchAccount(
  hints: Hints,
  id: string,
  signal: AbortSignal | undefined,
): AsyncGenerator<'changed'> {
  const alarm = new Alarm(signal);
  const stop = onAccountChange(hints, id, alarm.ring);
  try {
    do yield 'changed';
    while (await alarm.rung());
  } finally {
    stop();
  }
}
