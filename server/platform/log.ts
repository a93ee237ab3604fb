import { DrizzleQueryError } from 'drizzle-orm';
import { type Logger, pino } from 'pino';

export type Log = Logger;

/** A failed query's message lists its parameters, and Postgres's `detail` quotes rows. Neither may reach a log. */
export function describeError(error: unknown): Record<string, unknown> {
  if (error instanceof DrizzleQueryError) return { ...describeError(error.cause), query: error.query };
  if (!(error instanceof Error)) return { message: String(error) };
  if (error.cause instanceof Error) return describeError(error.cause);
  return { message: error.message, code: 'code' in error ? error.code : undefined, stack: error.stack };
}

/** JSON lines on standard output. Pass errors as `{ err }`. */
export function createLog(level: string): Log {
  return pino({
    level,
    base: null,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: { err: describeError },
  });
}
