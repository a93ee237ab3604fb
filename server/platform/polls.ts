export const POLL_MS = 2000;

interface Watcher {
  /** The JSON that it last had. */
  seen: string;
  listener: (json: string) => void;
}

/** Lists that change too often to send a hint for each change. Each is read once for all who watch it on this server. */
export class Polls {
  readonly #polls = new Map<unknown, { read: () => Promise<unknown>; watchers: Set<Watcher> }>();

  /** Calls `listener` whenever `read` gives other JSON than it has `seen`. Returns the function that stops. */
  watch(key: unknown, read: () => Promise<unknown>, seen: string, listener: Watcher['listener']): () => void {
    const poll = this.#polls.get(key) ?? { read, watchers: new Set() };
    const watcher = { seen, listener };
    this.#polls.set(key, poll);
    poll.watchers.add(watcher);
    return () => void (poll.watchers.delete(watcher) && poll.watchers.size === 0 && this.#polls.delete(key));
  }

  /** A job. */
  async run(): Promise<void> {
    for (const { read, watchers } of [...this.#polls.values()]) {
      // One who comes during the read may have seen something newer.
      const waiting = [...watchers];
      const json = JSON.stringify(await read());
      for (const watcher of waiting) {
        if (watcher.seen !== json && watchers.has(watcher)) watcher.listener(json);
        watcher.seen = json;
      }
    }
  }
}
