import { randomUUID } from 'node:crypto';
import { and, eq, lt, ne, sql } from 'drizzle-orm';
import type { Database } from '../../platform/db';
import { Listeners } from '../../platform/listeners';
import { presences, servers } from './tables';

export { presences };

const SILENT_SERVER = sql`now() - interval '10 seconds'`;

/** Who has a socket open, on this server or another. News of the others is as old as the last `sync`. */
export class Presence {
  readonly #serverId = randomUUID();
  readonly #sockets = new Map<string, number>();
  readonly #watchers = new Listeners<void>();
  #stored = new Set<string>();
  #elsewhere = new Set<string>();

  constructor(private readonly db: Database) {}

  isOnline(accountId: string): boolean {
    return this.#sockets.has(accountId) || this.#elsewhere.has(accountId);
  }

  socketsOf(accountId: string): number {
    return this.#sockets.get(accountId) ?? 0;
  }

  /** Counts a socket, and returns the function to call when it closes. */
  enter(accountId: string): () => void {
    this.#count(accountId, 1);
    return () => this.#count(accountId, -1);
  }

  watch(accountId: string, listener: () => void): () => void {
    return this.#watchers.add(accountId, listener);
  }

  /** Stores who is here, and reads who is elsewhere. */
  async sync(): Promise<void> {
    await this.db.delete(servers).where(lt(servers.seenAt, SILENT_SERVER));
    await this.#store();
    const rows = await this.db
      .select({ id: presences.accountId })
      .from(presences)
      .where(ne(presences.serverId, this.#serverId));
    const [before, now] = [this.#elsewhere, new Set(rows.map(({ id }) => id))];
    this.#elsewhere = now;
    for (const id of [...before, ...now]) if (before.has(id) !== now.has(id)) this.#watchers.call(id);
  }

  async leave(): Promise<void> {
    await this.db.delete(servers).where(eq(servers.id, this.#serverId));
  }

  async #store(): Promise<void> {
    const serverId = this.#serverId;
    const known = await this.db
      .update(servers)
      .set({ seenAt: sql`now()` })
      .where(eq(servers.id, serverId))
      .returning();
    if (known.length === 0) {
      this.#stored.clear();
      await this.db.insert(servers).values({ id: serverId });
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
    const count = this.socketsOf(accountId) + change;
    if (count > 0) this.#sockets.set(accountId, count);
    else this.#sockets.delete(accountId);
    this.#watchers.call(accountId);
  }
}
