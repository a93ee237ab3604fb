import type { WebSocket } from 'ws';

/** Sockets take turns in this many groups: pinging thousands at once would hold up every move. */
export const PING_GROUPS = 10;

/** Pings sockets, to find those whose client has gone without closing the connection. */
export class Pings {
  readonly #groups = Array.from({ length: PING_GROUPS }, () => new Set<WebSocket>());
  readonly #unanswered = new WeakSet<WebSocket>();
  #added = 0;
  #ticks = 0;

  add(socket: WebSocket): void {
    const group = this.#groups[this.#added++ % PING_GROUPS];
    group?.add(socket);
    socket.on('pong', () => this.#unanswered.delete(socket));
    socket.once('close', () => group?.delete(socket));
  }

  /** In the next group, drops those that did not answer their last ping, and pings the others. */
  tick(): void {
    for (const socket of this.#groups[this.#ticks++ % PING_GROUPS] ?? []) {
      if (this.#unanswered.has(socket)) socket.terminate();
      else socket.ping();
      this.#unanswered.add(socket);
    }
  }
}
