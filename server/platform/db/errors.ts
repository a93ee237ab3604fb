function* causes(error: unknown): Generator<Error> {
  for (let cause = error; cause instanceof Error; cause = cause.cause) yield cause;
}

/** Whether a query failed on the named constraint or unique index. */
export function violates(error: unknown, constraint: string): boolean {
  return [...causes(error)].some((cause) => 'constraint' in cause && cause.constraint === constraint);
}

// Lost connections, shutdowns, time-outs, exhausted resources, deadlocks, and the network's own errors.
const PASSING_CODES =
  /^(08...|53...|57...|40001|40P01|25P03|55P03|ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E\w+UNREACH)$/;
// The pg driver gives these no code.
const PASSING_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|not queryable|Query read timeout/;

/** Whether the database is away, so that the same call may work in a moment. */
export function isUnavailable(error: unknown): boolean {
  return [...causes(error)].some((cause) =>
    'code' in cause ? PASSING_CODES.test(String(cause.code)) : !cause.cause && PASSING_MESSAGES.test(cause.message),
  );
}
