import { randomUUID } from 'node:crypto';
import { and, eq, lt, ne, sql } from 'drizzle-orm';
import type { Database } from '@/server/platform/db';
import { Listeners } from '@/server/platform/listeners';
import { presences, servers } from './tables';

export { presences };

const SILENT_SERVER = sql`now() - interval '10 seconds'`;
const CALL_MS = 30_000;
const DEPARTURE_MS = 5 * 60_000;

/** Tracks which accounts are online, on this server or another. Other servers' data is as old as the last `sync`. */
export class Presence {
  readonly #serverId = randomUUID();
  readonly #sockets = new Map<string, number>();
  readonly #watchers = new Listeners<void>();
  /** When each account without a socket last called. */
  readonly #calls = new Map<string, number>();
  readonly #feeds = new Map<string, NodeJS.Timeout>();
  #callersElsewhere = new Set<string>();
  readonly #startedAt = performance.now();
  readonly #lastSeen = new Map<string, number>();
  #stored = new Set<string>();
  #elsewhere = new Set<string>();
  /** The accounts that the last `sync` found present other than by a socket on this server. */
  #synced = new Set<string>();

  #otherServers: string[] = [];

  /** `onServerLost` is called when another server has gone, perhaps with hints that it had yet to send. */
  constructor(
    private readonly db: Database,
    private readonly onServerLost: () => void,
  ) {}

  /** Whether the account has a socket open. */
  isOnline(accountId: string): boolean {
    return this.#sockets.has(accountId) || this.#elsewhere.has(accountId);
  }

  /** Whether it would notice a game beginning: it has a socket open, or is a program that keeps asking. */
  isPresent(accountId: string): boolean {
    return this.isOnline(accountId) || this.#hasCalled(accountId) || this.#callersElsewhere.has(accountId);
  }

  /**
   * Records a status call, which counts as presence. It is ignored while the account has a socket, so that closing the
   * socket counts as leaving at once.
   */
  notePoll(accountId: string): void {
    if (!this.isOnline(accountId)) this.#calls.set(accountId, performance.now());
  }

  /**
   * When this server last knew the account present, on `performance.now()`. With no record, when the server started.
   */
  leftAt(accountId: string): number {
    return this.isPresent(accountId) ? performance.now() : (this.#lastSeen.get(accountId) ?? this.#startedAt);
  }

  /** Counts a socket, and returns the function to call when it closes. */
  enter(accountId: string): () => void {
    this.#count(accountId, 1);
    return () => this.#count(accountId, -1);
  }

  /** Counts a program that follows its feed as having a socket open, until it has not asked for a while. */
  noteFeed(accountId: string): void {
    const timer = this.#feeds.get(accountId);
    if (timer) return void timer.refresh();
    const leave = this.enter(accountId);
    const lapse = (): void => {
      this.#feeds.delete(accountId);
      leave();
    };
    this.#feeds.set(accountId, setTimeout(lapse, CALL_MS).unref());
  }

  watch(accountId: string, listener: () => void): () => void {
    return this.#watchers.add(accountId, listener);
  }

  /** Stores who is here, and reads who is elsewhere. */
  async sync(): Promise<void> {
    await this.db.delete(servers).where(lt(servers.seenAt, SILENT_SERVER));
    this.#noteSeen();
    await this.#store();
    const rows = await this.db
      .select({ id: presences.accountId })
      .from(presences)
      .where(ne(presences.serverId, this.#serverId));
    const wereElsewhere = this.#elsewhere;
    this.#elsewhere = new Set(rows.map(({ id }) => id));
    const others = await this.db.select().from(servers).where(ne(servers.id, this.#serverId));
    if (this.#otherServers.some((known) => !others.some(({ id }) => id === known))) this.onServerLost();
    this.#otherServers = others.map(({ id }) => id);
    this.#callersElsewhere = new Set(others.flatMap(({ callers }) => callers));

    const [before, now] = [
      this.#synced,
      new Set([...this.#elsewhere, ...this.#callersElsewhere, ...this.#calls.keys()]),
    ];
    this.#synced = now;
    for (const id of new Set([...before, ...now])) {
      if (before.has(id) !== now.has(id) || wereElsewhere.has(id) !== this.#elsewhere.has(id)) this.#watchers.call(id);
    }
  }

  async leave(): Promise<void> {
    await this.db.delete(servers).where(eq(servers.id, this.#serverId));
  }

  #noteSeen(): void {
    const now = performance.now();
    const present = [this.#sockets.keys(), this.#calls.keys(), this.#elsewhere, this.#callersElsewhere];
    for (const ids of present) for (const id of ids) this.#lastSeen.set(id, now);
    for (const [id, at] of this.#lastSeen) if (now - at > DEPARTURE_MS) this.#lastSeen.delete(id);
  }

  #hasCalled(accountId: string): boolean {
    return performance.now() - (this.#calls.get(accountId) ?? -Infinity) < CALL_MS;
  }

  async #store(): Promise<void> {
    const serverId = this.#serverId;
    for (const id of this.#calls.keys()) if (this.isOnline(id) || !this.#hasCalled(id)) this.#calls.delete(id);
    const callers = [...this.#calls.keys()];
    const known = await this.db
      .update(servers)
      .set({ seenAt: sql`now()`, callers })
      .where(eq(servers.id, serverId))
      .returning({ id: servers.id });
    if (known.length === 0) {
      this.#stored.clear();
      await this.db.insert(servers).values({ id: serverId, callers });
    }

    const here = new Set(this.#sockets.keys());
    const arrived = [...here].filter((id) => !this.#stored.has(id));
    const left = [...this.#stored].filter((id) => !here.has(id));
    if (arrived.length > 0) {
      await this.db
        .insert(presences)
        .select(sql`select ${serverId}::uuid, unnest(${sql.param(arrived)}::uuid[])`)
        .onConflictDoNothing();
    }
    if (left.length > 0) {
      await this.db
        .delete(presences)
        .where(and(eq(presences.serverId, serverId), sql`${presences.accountId} = any(${sql.param(left)}::uuid[])`));
    }
    this.#stored = here;
  }

  #count(accountId: string, change: number): void {
    const count = (this.#sockets.get(accountId) ?? 0) + change;
    this.#calls.delete(accountId);
    this.#lastSeen.set(accountId, performance.now());
    if (count > 0) this.#sockets.set(accountId, count);
    else this.#sockets.delete(accountId);
    this.#watchers.call(accountId);
  }
}
