import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Connection } from '../db';
import { Listeners } from '../listeners';
import type { Log } from '../log';

/** A kind of hint, declared by the feature that sends it. `Value` goes with each one, as a few bytes of JSON. */
export interface Topic<Value> {
  readonly name: string;
  /** Never set: it only carries the type. */
  readonly value?: Value;
}

const BATCH_MS = 10;
/** Postgres allows 8,000 bytes in a notification, and no hint takes 100. */
const HINTS_PER_MESSAGE = 75;

const message = z.object({ from: z.string(), hints: z.array(z.tuple([z.string(), z.unknown()])) });

/**
 * Tells this server and the others that something changed in the database. A hint is sent after the commit, outside
 * the transaction, and may be lost: whoever listens also looks again now and then.
 */
export class Hints {
  readonly #id = randomUUID();
  readonly #listeners = new Listeners<never>();
  #unsent = new Map<string, unknown>();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly log: Log,
  ) {}

  listen(onGap: () => void): Promise<void> {
    return this.connection.listen((text) => this.#receive(text), onGap);
  }

  /** Features call `hint`, which waits for the commit. */
  publish<Value>({ name }: Topic<Value>, subject: string, value: Value): void {
    const topic = `${name}:${subject}`;
    this.#unsent.set(topic, value);
    this.#timer ??= setTimeout(() => void this.flush(), BATCH_MS);
    this.#deliver(topic, value);
  }

  /** Returns the function that unsubscribes. */
  subscribe<Value>({ name }: Topic<Value>, subject: string, listener: (value: Value) => void): () => void {
    return this.#listeners.add(`${name}:${subject}`, listener);
  }

  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const hints = [...this.#unsent];
    this.#unsent = new Map();
    try {
      while (hints.length > 0) {
        await this.connection.notify(JSON.stringify({ from: this.#id, hints: hints.splice(0, HINTS_PER_MESSAGE) }));
      }
    } catch (err) {
      this.log.debug({ err }, 'Hints were lost');
    }
  }

  #receive(text: string): void {
    // Most messages on a lone server are its own, and need no parsing.
    if (text.includes(this.#id)) return;
    try {
      for (const [topic, value] of message.parse(JSON.parse(text)).hints) this.#deliver(topic, value);
    } catch (err) {
      this.log.warn({ err }, 'Ignored a notification');
    }
  }

  #deliver(topic: string, value: unknown): void {
    // `publish` and `subscribe` tie a topic to the type of its value.
    this.#listeners.call(topic, value as never);
  }
}
