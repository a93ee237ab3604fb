import { setTimeout as sleep } from 'node:timers/promises';
import { TRY_AGAIN } from '../api/trpc';
import type { Database } from '../platform/db';
import { Refusal } from '../platform/refusal';
import { isBeating } from '../platform/site-clock';

/** The docs promise that `/api/health` answers within three seconds. This leaves half a second to spare. */
const PATIENCE_MS = 2500;

/** Returns a check that rejects unless the database answers soon, and is being written to. */
export function healthCheck(db: Database): () => Promise<void> {
  // Checks share a query, so that they do not pile up on a silent database.
  let asking: Promise<boolean> | undefined;
  return async () => {
    asking ??= isBeating(db).finally(() => (asking = undefined));
    const beating = await Promise.race([asking, sleep(PATIENCE_MS, 'silent', { ref: false })]);
    if (beating === 'silent') throw new Refusal('SERVICE_UNAVAILABLE', 'database-unavailable', TRY_AGAIN);
    if (!beating)
      throw new Refusal(
        'SERVICE_UNAVAILABLE',
        'database-read-only',
        'The server cannot write to its database just now.',
      );
  };
}
