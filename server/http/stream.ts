// A page's one stream. It brings its account's news unasked, follows the queries that the page is looking at, and
// carries its moves. Each of those is a tRPC call, so the stream decides nothing about who may see or do what.
import { hash } from 'node:crypto';
import { callTRPCProcedure, getErrorShape, getTRPCErrorFromUnknown, type TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { Context } from '../api/context';
import type { Follow } from '../api/follows';
import { listedAt } from '../api/operations';
import { appRouter } from '../modules';
import { onAccountChange, staleSince } from '../modules/account';
import { coalesced } from '../platform/coalesce';
import { Refusal } from '../platform/refusal';
import { logFailure } from './errors';

/** A followed query is asked again at most this often. */
const REST_MS = 500;

/** A page follows a handful of queries. More requests than this, waiting at once, are a flood. */
const MOST_WAITING = 32;

const request = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('submit'), id: z.int(), input: z.unknown() }),
  z.object({ type: z.literal('follow'), id: z.int(), path: z.string().max(100), input: z.unknown().optional() }),
  z.object({ type: z.literal('leave'), path: z.string().max(100) }),
]);

export type StreamRequest = z.infer<typeof request>;

export type StreamMessage =
  | { type: 'pong' }
  | { type: 'answer'; id: number; data: unknown }
  | { type: 'refusal'; id: number; error: ReturnType<typeof shapeOf> }
  /** Of the query that is being followed at this path. */
  | { type: 'news'; path: string; data: unknown }
  /** Names a query or a router. With null, anything may be stale. */
  | { type: 'stale'; path: string | null }
  /** The same as null, as the stream opens, when the page is asking anew for all that it follows. */
  | { type: 'unmarked' };

/** Stands for an answer, which may be large, in what a stream remembers. */
const digestOf = (json: string): string => hash('sha1', json);

function shapeOf(error: TRPCError, path: string) {
  return getErrorShape({
    config: appRouter._def._config,
    error,
    type: 'unknown',
    path,
    input: undefined,
    ctx: undefined,
  });
}

export class Stream {
  /** By path, as a page follows one game or one tournament at a time. */
  readonly #following = new Map<string, (() => void)[]>();
  /** Requests to follow and to leave take effect in the order that they were sent. */
  #changes: Promise<void> | undefined;
  readonly #justStale = new Set<string>();
  #waiting = 0;
  #closed = false;

  /** `mark` says when the page was drawn. Without one, it is told that anything may be stale. */
  constructor(
    private readonly ctx: Context,
    private readonly write: (text: string) => void,
    mark: string | null,
  ) {
    const { services, viewer } = ctx;
    if (!viewer) return;
    this.#following.set('', [onAccountChange(services.hints, viewer.id, (path) => this.#noteStale(path))]);
    const missed = mark === null ? null : staleSince(services.hints, viewer.id, mark);
    if (!missed) this.#send({ type: 'unmarked' });
    for (const path of missed ?? []) this.#send({ type: 'stale', path });
  }

  /** Throws on a text that is not a request, and on a flood. */
  receive(text: string): void {
    const asked = request.parse(JSON.parse(text));
    if (asked.type === 'submit') return void this.#submit(asked.id, asked.input);
    this.ctx.allowance?.spend();
    if (asked.type === 'ping') return this.#send({ type: 'pong' });
    const change = (): Promise<void> | void => (asked.type === 'leave' ? this.#leave(asked.path) : this.#follow(asked));
    if (++this.#waiting > MOST_WAITING) throw new Error('Too many requests are waiting.');
    this.#changes = Promise.resolve(this.#changes)
      .then(change)
      .then(() => void this.#waiting--);
  }

  get isAtTable(): boolean {
    return this.#following.has('game.poll');
  }

  /** For when hints may have been lost. The page follows its queries anew. */
  refresh(): void {
    this.#send({ type: 'stale', path: null });
  }

  close(): void {
    this.#closed = true;
    for (const stops of this.#following.values()) for (const stop of stops) stop();
    this.#following.clear();
  }

  /** One transaction may call the same query stale many times, and the page asks again for each that it hears. */
  #noteStale(path: string): void {
    if (this.#justStale.has(path)) return;
    this.#justStale.add(path);
    queueMicrotask(() => this.#justStale.clear());
    this.#send({ type: 'stale', path });
  }

  #send(message: StreamMessage): void {
    this.write(JSON.stringify(message));
  }

  #call(type: 'query' | 'mutation', path: string, input: unknown): Promise<unknown> {
    return callTRPCProcedure({
      router: appRouter,
      ctx: this.ctx,
      type,
      path,
      getRawInput: async () => input,
      signal: undefined,
      batchIndex: 0,
    });
  }

  #refuse(id: number, path: string, cause: unknown): void {
    const error = getTRPCErrorFromUnknown(cause);
    logFailure(this.ctx.services.log, { error, path });
    this.#send({ type: 'refusal', id, error: shapeOf(error, path) });
  }

  async #submit(id: number, input: unknown): Promise<void> {
    try {
      this.#send({ type: 'answer', id, data: await this.#call('mutation', 'game.submit', input) });
    } catch (error) {
      this.#refuse(id, 'game.submit', error);
    }
  }

  #leave(path: string): void {
    if (path === '') return;
    for (const stop of this.#following.get(path) ?? []) stop();
    this.#following.delete(path);
  }

  async #follow({ id, path, input }: StreamRequest & { type: 'follow' }): Promise<void> {
    const { services, viewer } = this.ctx;
    this.#leave(path);
    if (this.#closed) return;
    let left = false;
    const start = `{"type":"news","path":${JSON.stringify(path)},"data":`;
    const send = (json: string): void => void (left || this.write(`${start}${json}}`));
    const refuse = (error: unknown): void => void (left || this.#refuse(id, path, error));
    let last: string | undefined;
    const askAgain = coalesced(async () => {
      if (left) return;
      await this.#call('query', path, input).then((answer) => {
        const json = JSON.stringify(answer);
        if (digestOf(json) !== last) send(json);
        last = digestOf(json);
      }, refuse);
    }, REST_MS);
    try {
      // The module's types tie its `follow` to this query's input and answer.
      const follow = listedAt(
        services.modules.map(({ follows }) => follows),
        path,
      ) as Follow<unknown, unknown> | undefined;
      if (!follow) throw new Refusal('NOT_FOUND', 'not-followed', 'That cannot be followed.');
      const answer = await this.#call('query', path, input);
      this.#send({ type: 'answer', id, data: answer });
      last = digestOf(JSON.stringify(answer));
      const stops = await follow({ services, viewer, input, answer, send, askAgain });
      this.#following.set(path, [...stops, () => (left = true)]);
      if (this.#closed) this.close();
    } catch (error) {
      refuse(error);
    }
  }
}
