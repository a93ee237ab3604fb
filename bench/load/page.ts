// What a page sends and asks for, without a browser, so that thousands fit beside the server.
import { once } from 'node:events';
import WebSocket from 'ws';
import type { StreamMessage, StreamRequest } from '@/server/http/stream';

/** As in `app/_kit/api/socket.ts`. */
const QUIET_MS = 4000;

/** What every signed-in page shows, and so reads again when it is stale. */
const EVERY_PAGE = ['queue.status', 'challenge.mine', 'trade.inbox', 'inbox.list', 'friend.ties', 'game.byDays'];

export class SimulatedPage {
  /** All that it has been sent, by the socket and over HTTP. */
  bytes = 0;
  /** Its requests that are under way. */
  readonly asking = new Set<Promise<unknown>>();
  readonly #socket: WebSocket;
  readonly #shown = new Map<string, unknown>(EVERY_PAGE.map((path) => [path, undefined]));
  readonly #listeners = new Map<number | string, (data: never) => void>();
  #lastId = 0;

  /** With `reads` false, it keeps to the socket. `mark` is the one that the server drew the page with. */
  constructor(
    private readonly url: string,
    private readonly cookie: string,
    mark: string,
    private readonly reads = true,
  ) {
    this.#socket = new WebSocket(`${url.replace('http', 'ws')}/ws?stream&since=${mark}`, { headers: { cookie } });
    const quiet = setTimeout(() => this.#send({ type: 'ping' }), QUIET_MS);
    this.#socket.once('close', () => clearTimeout(quiet));
    this.#socket.on('message', (text: Buffer) => {
      quiet.refresh();
      this.bytes += text.length;
      this.#hear(JSON.parse(String(text)));
    });
  }

  async opened(): Promise<this> {
    await once(this.#socket, 'open');
    return this;
  }

  /** Gives the answer. The news goes to `onNews`. */
  follow<Answer>(path: string, input: unknown, onNews: (news: never) => void = () => undefined): Promise<Answer> {
    const id = ++this.#lastId;
    this.#listeners.set(path, onNews);
    this.#send({ type: 'follow', id, path, input });
    return new Promise((resolve) => this.#listeners.set(id, resolve));
  }

  submit(input: unknown): void {
    this.#send({ type: 'submit', id: ++this.#lastId, input });
  }

  /** Reads queries in one batch, and again whenever they are stale. */
  show(queries: Record<string, unknown>): void {
    for (const [path, input] of Object.entries(queries)) this.#shown.set(path, input);
    this.#read(Object.keys(queries));
  }

  async mutate(path: string, input: unknown): Promise<void> {
    const headers = { cookie: this.cookie, 'content-type': 'application/json' };
    await this.#take(fetch(`${this.url}/api/trpc/${path}`, { method: 'POST', headers, body: JSON.stringify(input) }));
  }

  close(): void {
    this.#socket.close();
  }

  #send(request: StreamRequest): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #hear(message: StreamMessage): void {
    if (message.type === 'refusal') throw new Error(`The server refused a call: ${message.error.message}`);
    if (message.type === 'answer') this.#listeners.get(message.id)?.(message.data as never);
    if (message.type === 'news') this.#listeners.get(message.path)?.(message.data as never);
    if (message.type !== 'stale') return;
    this.#read([...this.#shown.keys()].filter((path) => !message.path || `${path}.`.startsWith(`${message.path}.`)));
  }

  #read(paths: string[]): void {
    if (paths.length === 0 || !this.reads) return;
    const input = encodeURIComponent(JSON.stringify({ ...paths.map((path) => this.#shown.get(path)) }));
    const asked = this.#take(
      fetch(`${this.url}/api/trpc/${paths.join()}?batch=1&input=${input}`, { headers: { cookie: this.cookie } }),
    );
    this.asking.add(asked);
    void asked.then(() => this.asking.delete(asked));
  }

  async #take(request: Promise<Response>): Promise<void> {
    const response = await request;
    const text = await response.text();
    if (response.status !== 200) throw new Error(`The server refused a call: ${text}`);
    this.bytes += text.length;
  }
}
