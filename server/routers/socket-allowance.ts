import { Refusal } from '../platform/refusal';

const WINDOW_MS = 10_000;
const MOST_CALLS = 1000;
const MOST_SUBSCRIPTIONS = 16;

/** What one socket may ask for. It is on the path of every move, so it is a few numbers in memory. */
export class SocketAllowance {
  #windowStart = 0;
  #calls = 0;
  #subscriptions = 0;
  #revoked = false;

  constructor(private readonly limited: boolean) {}

  revoke(): void {
    this.#revoked = true;
  }

  /** Counts a call, and refuses it past the limit. */
  spend(): void {
    if (this.#revoked) throw new Refusal('UNAUTHORIZED', 'Your session has ended. Sign in again.');
    if (!this.limited) return;
    const now = performance.now();
    if (now - this.#windowStart > WINDOW_MS) [this.#windowStart, this.#calls] = [now, 0];
    if (++this.#calls > MOST_CALLS)
      throw new Refusal('TOO_MANY_REQUESTS', 'Too many requests. Try again in 10 seconds.');
  }

  /** Counts a subscription, until the function that this returns is called. */
  hold(): () => void {
    if (this.#subscriptions >= MOST_SUBSCRIPTIONS && this.limited) {
      throw new Refusal('TOO_MANY_REQUESTS', `A socket can have ${MOST_SUBSCRIPTIONS} subscriptions.`);
    }
    this.#subscriptions++;
    return () => this.#subscriptions--;
  }
}
