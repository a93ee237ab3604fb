import type { Writable } from 'node:stream';
import { Refusal } from '../platform/refusal';

const WINDOW_MS = 10_000;
const MOST_CALLS = 1000;
const MOST_SUBSCRIPTIONS = 16;

/** The limits on one socket's calls and subscriptions. Every move is checked, so the counts are kept in memory. */
export class SocketAllowance {
  #windowStart = 0;
  #calls = 0;
  #subscriptions = 0;
  #revoked = false;
  #draining: Promise<void> | undefined;

  constructor(
    private readonly limited: boolean,
    private readonly stream: Writable,
  ) {}

  /**
   * Runs `send` once the client has taken most of what it was sent, and other work has had a turn. So a subscription
   * with much to say goes at its reader's pace, and queues nothing.
   */
  paced<T>(send: () => Promise<T>): Promise<T> {
    const { stream } = this;
    if (!stream.writableNeedDrain) return send();
    this.#draining ??= new Promise((resume) => {
      const drained = (): void => {
        stream.off('drain', drained).off('close', drained);
        this.#draining = undefined;
        setImmediate(resume);
      };
      stream.on('drain', drained).on('close', drained);
    });
    return this.#draining.then(() => this.paced(send));
  }

  revoke(): void {
    this.#revoked = true;
  }

  /** Counts a call, and refuses it past the limit. */
  spend(): void {
    if (this.#revoked) throw new Refusal('UNAUTHORIZED', 'session-ended', 'Your session has ended. Sign in again.');
    if (!this.limited) return;
    const now = performance.now();
    if (now - this.#windowStart > WINDOW_MS) [this.#windowStart, this.#calls] = [now, 0];
    if (++this.#calls > MOST_CALLS)
      throw new Refusal('TOO_MANY_REQUESTS', 'rate-limited', 'Too many requests. Try again in 10 seconds.');
  }

  /** Counts a subscription, until the function that this returns is called. */
  hold(): () => void {
    if (this.#subscriptions >= MOST_SUBSCRIPTIONS && this.limited) {
      throw new Refusal(
        'TOO_MANY_REQUESTS',
        'too-many-subscriptions',
        `A socket can have ${MOST_SUBSCRIPTIONS} subscriptions.`,
        { most: MOST_SUBSCRIPTIONS },
      );
    }
    this.#subscriptions++;
    return () => this.#subscriptions--;
  }
}
