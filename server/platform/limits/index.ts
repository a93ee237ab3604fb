import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Connection } from '../db';
import { Refusal } from '../refusal';
import { Turns } from './turns';

/** `points` calls in `duration` seconds. Those by address leave room for a club of 40 behind one router. */
const ALLOWANCES = {
  signUp: { points: 120, duration: 3600, everywhere: true, what: 'sign-ups from this address' },
  guest: { points: 60, duration: 3600, everywhere: true, what: 'guests from this address' },
  signIn: { points: 400, duration: 600, everywhere: true, what: 'sign-ins from this address' },
  guess: { points: 10, duration: 300, everywhere: true, what: 'wrong passwords' },
  change: { points: 600, duration: 60, everywhere: true, what: 'changes' },
  expensive: { points: 30, duration: 60, everywhere: true, what: 'requests of this kind' },
  emote: { points: 3, duration: 10, everywhere: true, what: 'emotes' },
  // Counted by each server for itself, because they are on the path of so many requests.
  replay: { points: 2000, duration: 10, everywhere: false, what: 'games read from this address' },
  puzzle: { points: 600, duration: 60, everywhere: false, what: 'puzzles and hints for this address' },
  address: { points: 5000, duration: 10, everywhere: false, what: 'requests from this address' },
} as const;

const MOST_FEEDS = 6;

export type Limit = keyof typeof ALLOWANCES;

export class Limits {
  readonly #limiters = new Map<Limit, RateLimiterAbstract>();

  /**
   * Queues that run one caller's work in turn. Calls queue by account where there is one. Pages queue by address, so
   * their queue is long enough for a club. Exports run strictly one at a time, as each holds an account in memory.
   */
  readonly #turns = { call: new Turns(200), page: new Turns(500), export: new Turns(30, 60_000) };

  readonly #feeds = new Map<string, Set<Promise<unknown>>>();

  constructor(
    connection: Connection,
    readonly enabled: boolean,
  ) {
    if (!enabled) return;
    // Object.keys forgets the type of the keys.
    for (const limit of Object.keys(ALLOWANCES) as Limit[]) {
      const { points, duration, everywhere } = ALLOWANCES[limit];
      const allowance = { keyPrefix: limit, points, duration };
      this.#limiters.set(limit, everywhere ? connection.limiter(allowance) : new RateLimiterMemory(allowance));
    }
  }

  /** Counts a call by `key`, and refuses it past the limit. */
  async spend(limit: Limit, key: string): Promise<void> {
    try {
      await this.#limiters.get(limit)?.consume(key);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      const seconds = Math.max(1, Math.ceil(error.msBeforeNext / 1000));
      const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} second${seconds > 1 ? 's' : ''}`;
      throw new Refusal(
        'TOO_MANY_REQUESTS',
        'rate-limited',
        `Too many ${ALLOWANCES[limit].what}. Try again in ${wait}.`,
        { limit },
      );
    }
  }

  /** Does `work` when the earlier work of this kind for `key` has had its turn. */
  inTurn<T>(kind: 'call' | 'page' | 'export', key: string, work: () => Promise<T>): Promise<T> {
    return this.enabled ? this.#turns[kind].take(key, work) : work();
  }

  /** Does `work`, which may wait long, unless too many of the account's calls to its feed are open on this server. */
  async asFeed<T>(accountId: string, work: () => Promise<T>): Promise<T> {
    const open = this.#feeds.get(accountId) ?? new Set();
    if (this.enabled && open.size >= MOST_FEEDS) {
      const message = `An account can wait on its feed ${MOST_FEEDS} times at once.`;
      throw new Refusal('TOO_MANY_REQUESTS', 'too-many-feeds', message, { most: MOST_FEEDS });
    }
    const call = work();
    this.#feeds.set(accountId, open.add(call));
    return call.finally(() => open.delete(call) && open.size === 0 && this.#feeds.delete(accountId));
  }

  async refund(limit: Limit, key: string): Promise<void> {
    await this.#limiters.get(limit)?.reward(key);
  }
}
