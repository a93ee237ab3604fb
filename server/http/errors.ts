import type { TRPCError } from '@trpc/server';
import { OUR_FAULT, TRY_AGAIN } from '../api/trpc';
import { isUnavailable } from '../platform/db';
import type { Log } from '../platform/log';
import { Refusal } from '../platform/refusal';
import { codeOf } from '../platform/start-error';

/** Logs the failures that are ours. A refusal, or a frame that breaks the rules, is the caller's business. */
export function logFailure(log: Log, { error, path }: { error: TRPCError; path?: string }): void {
  if (codeOf(error.cause)?.startsWith('WS_ERR_')) return;
  if (error.code === 'INTERNAL_SERVER_ERROR' && !isUnavailable(error)) log.error({ err: error, path }, 'A call failed');
}

/** Turns an error from outside a procedure into a refusal that is safe to show the caller. */
export function asRefusal(log: Log, err: unknown): Refusal {
  if (err instanceof Refusal) return err;
  if (!isUnavailable(err)) log.error({ err }, 'A request failed');
  return new Refusal(
    'SERVICE_UNAVAILABLE',
    isUnavailable(err) ? 'database-unavailable' : 'server-error',
    isUnavailable(err) ? TRY_AGAIN : OUR_FAULT,
  );
}
