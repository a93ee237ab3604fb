/**
 * Lets a subscription sleep until there may be news. Rings that come while it is awake count as one, so a slow reader
 * queues nothing.
 */
export class Alarm {
  #rung = false;
  #wake: (() => void) | undefined;

  constructor(private readonly signal: AbortSignal | undefined) {
    signal?.addEventListener('abort', this.ring, { once: true });
  }

  readonly ring = (): void => {
    this.#rung = true;
    this.#wake?.();
  };

  /** Waits for a ring. False means that the subscriber has gone. */
  async rung(): Promise<boolean> {
    if (!this.#rung && !this.signal?.aborted) await new Promise<void>((wake) => (this.#wake = wake));
    this.#rung = false;
    return !this.signal?.aborted;
  }
}
