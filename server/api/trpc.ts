import { initTRPC, type TRPCError } from '@trpc/server';
import { ZodError } from 'zod';
import { printable } from '@/engine/text';
import { isUnavailable } from '../platform/db';
import { Refusal, type RefusalData } from '../platform/refusal';
import type { Context } from './context';

export const TRY_AGAIN = 'The server cannot reach its database just now. Nothing was lost: try again in a moment.';
export const OUR_FAULT = 'Something went wrong on the server. Please try again.';

/** Room for the largest deck file, escaped as JSON. */
export const MOST_BODY_BYTES = 1024 * 1024;

/**
 * Turns an error into a sentence for people and a code for programs. A server error gets a fixed sentence, because the
 * message of a failed query holds its parameters.
 */
export function explain(error: TRPCError): { message: string; refusal: RefusalData } {
  const as = (code: string, message: string, values = {}): ReturnType<typeof explain> => ({
    message,
    refusal: { code, values },
  });
  if (error instanceof Refusal) return { message: error.message, refusal: error.refusal };
  if (error.code === 'PAYLOAD_TOO_LARGE') {
    const bytes = MOST_BODY_BYTES;
    return as('too-large', `That is too large. The body of a call can hold 1 MB (${bytes} bytes).`, { bytes });
  }
  if (error.code === 'INTERNAL_SERVER_ERROR') {
    return isUnavailable(error) ? as('database-unavailable', TRY_AGAIN) : as('server-error', OUR_FAULT);
  }
  const issues = error.cause instanceof ZodError ? error.cause.issues : [];
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (!issue) return as('bad-call', error.message);
  if (issue.code === 'unrecognized_keys') {
    const field = printable([...issue.path, issue.keys[0]].join('.'), 100);
    return as('unknown-field', `This call has no field called “${field}”.`, { field });
  }
  const field = issue.path.join('.');
  // Our own messages are sentences. Zod's need the name of the field.
  return as('invalid-input', issue.message.endsWith('.') ? issue.message : `${field || 'input'}: ${issue.message}`, {
    field,
  });
}

export interface Meta {
  /** Signed-out callers may use the procedure even on a members-only site, so it must reveal no member and no game. */
  outsiders?: boolean;
  /** It needs an account. Only the API's reference reads this. */
  signedIn?: boolean;
}

const t = initTRPC
  .context<Context>()
  .meta<Meta>()
  .create({
    isDev: false,
    errorFormatter({ shape, error }) {
      const { message, refusal } = explain(error);
      return { ...shape, message, data: { ...shape.data, refusal } };
    },
  });

export const { router, procedure, createCallerFactory } = t;
