import { performance } from 'node:perf_hooks';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../refusal';

/** More waiting calls than this count as a flood. No page of ours makes so many at once. */
const FLOOD = 8;
/** A call that is still not done is waiting for something else, such as the database. It need not hold up the next. */
const HOLD_MS = 20;
const MOST_REST_MS = 1000;

interface WaitingLine {
  waiting: number;
  free: Promise<void>;
}

/** Settles when the next call may start. In a flood, work that kept the server busy is followed by as long a rest. */
async function afterwards(line: WaitingLine, work: () => Promise<unknown>, holdMs: number): Promise<void> {
  const before = performance.eventLoopUtilization();
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work(), new Promise((resolve) => (timer = setTimeout(resolve, holdMs)))]);
  clearTimeout(timer);
  const { active } = performance.eventLoopUtilization(before);
  await (line.waiting > FLOOD && active > HOLD_MS ? sleep(Math.min(active, MOST_REST_MS)) : nextTurn());
}

/**
 * Starts each caller's calls one after another, and lets everyone else in between. So a batch or a flood of heavy
 * calls slows its sender, and hardly anyone else.
 */
export class Turns {
  readonly #lines = new Map<string, WaitingLine>();

  constructor(
    private readonly mostWaiting: number,
    private readonly holdMs = HOLD_MS,
  ) {}

  take<T>(caller: string, work: () => Promise<T>): Promise<T> {
    const line = this.#lines.get(caller) ?? { waiting: 0, free: Promise.resolve() };
    if (line.waiting >= this.mostWaiting) {
      const message = `You have ${this.mostWaiting} requests waiting already. Try again in a moment.`;
      return Promise.reject(new Refusal('TOO_MANY_REQUESTS', 'too-many-waiting', message));
    }
    line.waiting++;
    this.#lines.set(caller, line);
    return new Promise((resolve, reject) => {
      line.free = line.free.then(async () => {
        await afterwards(line, () => work().then(resolve, reject), this.holdMs);
        if (--line.waiting === 0) this.#lines.delete(caller);
      });
    });
  }
}
