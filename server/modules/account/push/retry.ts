const FIRST_WAIT_SECONDS = 15;
const LONGEST_WAIT_SECONDS = 3 * 3600;
const DAY_SECONDS = 24 * 3600;
/** With the waits above, the last comes after more than a day. */
export const MOST_TRIES = 20;

/** How long to wait after so many tries. A service may ask for longer, in seconds or by a date (RFC 8030, section 8.4). */
export function secondsToWait(tries: number, retryAfter: string | null = null, now = Date.now()): number {
  const asked = /^\d+$/.test(retryAfter ?? '') ? Number(retryAfter) : (Date.parse(retryAfter ?? '') - now) / 1000;
  const own = Math.min(FIRST_WAIT_SECONDS * 2 ** (tries - 1), LONGEST_WAIT_SECONDS);
  return Math.max(own, Math.min(asked || 0, 7 * DAY_SECONDS));
}

/** Whether an HTTP status is a temporary failure, so that the message is worth sending again. */
export function isTransient(status: number): boolean {
  return status === 408 || status === 429 || status >= 500;
}
