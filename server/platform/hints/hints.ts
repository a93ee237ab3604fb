import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Seat } from '@/engine';
import type { Connection } from '../db';
import type { Emote } from '../../features/games';
import { Listeners } from '../listeners';
import type { Log } from '../log';

/** What each hint says about its subject, and the value that goes with it. */
interface Values {
  /** The game's log has reached this seq. */
  move: number;
  /** The game's draw offer has changed. */
  offer: null;
  /** A player of the game sent an emote. */
  emote: { seat: Seat; emote: Emote };
  /** The account's ticket, game, challenges or trades have changed. */
  account: null;
  /** The account's sessions have ended. */
  session: null;
}
type Kind = keyof Values;
type Listener<K extends Kind> = (value: Values[K]) => void;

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

  publish<K extends Kind>(kind: K, subject: string, value: Values[K]): void {
    const topic = `${kind}:${subject}`;
    this.#unsent.set(topic, value);
    this.#timer ??= setTimeout(() => void this.flush(), BATCH_MS);
    this.#deliver(topic, value);
  }

  /** Makes the open pages of these accounts load their status and inbox again. */
  touch(...accountIds: (string | null)[]): void {
    for (const id of accountIds) if (id !== null) this.publish('account', id, null);
  }

  /** Returns the function that unsubscribes. */
  subscribe<K extends Kind>(kind: K, subject: string, listener: Listener<K>): () => void {
    return this.#listeners.add(`${kind}:${subject}`, listener);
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
    // The topic names the kind, and `publish` ties the kind to its value.
    this.#listeners.call(topic, value as never);
  }
}
