import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Connection } from '../db';
import { Listeners } from '../listeners';
import type { Log } from '../log';

/** A kind of hint, declared by the feature that sends it. `Value` goes with each one, as a few bytes of JSON. */
export interface Topic<Value> {
  readonly name: string;
  /**
   * Usually only the last of a subject's values matters. If each does, none replaces another, and a server remembers
   * them for a while, for `missed`.
   */
  readonly eachMatters?: true;
  /** Never set: it only carries the type. */
  readonly value?: Value;
}

const BATCH_MS = 10;
const RETRY_MS = 1000;
const REMEMBERED_MS = 30_000;
/** How far another server's clock may be from ours. */
const SKEW_MS = 5000;
/** Tells the other servers that some hints never reached them. */
const GAP: Topic<null> = { name: 'gap' };
/** Postgres allows 8,000 bytes in a notification, and no hint takes 100. */
const HINTS_PER_MESSAGE = 75;

type SentHint = [topic: string, value: unknown, remember?: boolean];

const message = z.object({
  from: z.string(),
  hints: z.array(z.tuple([z.string(), z.unknown(), z.boolean().optional()])),
});

/**
 * Tells this server and the others that something changed in the database. A hint is sent after the commit, outside
 * the transaction, and may be lost. A server that may have lost some calls its `onGap` listeners, who look again.
 */
export class Hints {
  readonly #id = randomUUID();
  readonly #listeners = new Listeners<never>();
  readonly #recent = new LRUCache<string, Map<unknown, number>>({ max: 100_000, ttl: REMEMBERED_MS });
  #gapAt = Date.now();
  #unsent = new Map<string, SentHint>();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly log: Log,
  ) {}

  listen(): Promise<void> {
    this.onGap(() => (this.#gapAt = Date.now()));
    return this.connection.listen(
      (text) => this.#receive(text),
      () => this.noteGap(),
    );
  }

  /** Says that this server may have missed hints. */
  noteGap(): void {
    this.#deliver([`${GAP.name}:`, null]);
  }

  /** Says that every server may have missed one. */
  announceGap(): void {
    this.publish(GAP, '', null);
  }

  onGap(listener: () => void): () => void {
    return this.subscribe(GAP, '', listener);
  }

  /** Names this moment, for `missed` on any server. */
  mark(): string {
    return `${Date.now()}_${this.#id}`;
  }

  /** The values that a subject has had since `mark`, and perhaps a few from just before. Null if that is not known. */
  missed<Value>({ name }: Topic<Value>, subject: string, mark: string): Value[] | null {
    const [time, server] = mark.split('_');
    const since = Number(time) - (server === this.#id ? 0 : SKEW_MS);
    if (!(since > this.#gapAt && since > Date.now() - REMEMBERED_MS)) return null;
    // `publish` ties a topic to the type of its value.
    return [...(this.#recent.get(`${name}:${subject}`) ?? [])].flatMap(([value, at]) =>
      at >= since ? [value as Value] : [],
    );
  }

  /** Features call `hint`, which waits for the commit. */
  publish<Value>({ name, eachMatters }: Topic<Value>, subject: string, value: Value): void {
    const topic = `${name}:${subject}`;
    const sent: SentHint = eachMatters ? [topic, value, true] : [topic, value];
    this.#unsent.set(eachMatters ? `${topic} ${String(value)}` : topic, sent);
    this.#timer ??= setTimeout(() => void this.flush(), BATCH_MS);
    this.#deliver(sent);
  }

  /** Returns the function that unsubscribes. */
  subscribe<Value>({ name }: Topic<Value>, subject: string, listener: (value: Value) => void): () => void {
    return this.#listeners.add(`${name}:${subject}`, listener);
  }

  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const hints = [...this.#unsent.values()];
    this.#unsent = new Map();
    try {
      while (hints.length > 0) {
        await this.connection.notify(JSON.stringify({ from: this.#id, hints: hints.splice(0, HINTS_PER_MESSAGE) }));
      }
    } catch (err) {
      this.log.debug({ err }, 'Hints were lost');
      this.#unsent.set(GAP.name, [`${GAP.name}:`, null]);
      this.#timer ??= setTimeout(() => void this.flush(), RETRY_MS).unref();
    }
  }

  #receive(text: string): void {
    // Most messages on a lone server are its own, and need no parsing.
    if (text.includes(this.#id)) return;
    try {
      for (const sent of message.parse(JSON.parse(text)).hints) this.#deliver(sent);
    } catch (err) {
      this.log.warn({ err }, 'Ignored a notification');
    }
  }

  #deliver([topic, value, remember]: SentHint): void {
    if (remember) this.#recent.set(topic, (this.#recent.get(topic) ?? new Map()).set(value, Date.now()));
    // `publish` and `subscribe` tie a topic to the type of its value.
    this.#listeners.call(topic, value as never);
  }
}
