// The page's side of its stream (see `server/http/stream.ts`). Without a socket, whatever it follows is polled instead.
import { onlineManager } from '@tanstack/react-query';
import { getUntypedClient, TRPCClientError } from '@trpc/client';
import type { StreamMessage } from '@/server/http/stream';
import { api, codeOf, type Inputs, isTransient } from './client';
import { pageOwner } from './owner';
import { openSocket, send, socketState } from './socket';
import { markStale } from './stale';

const RETRY_MS = 1000;
const SLOW_RETRY_MS = 10_000;
/** A browser has few connections to one site, and on a dead link unanswered polls would hold them all. */
const GIVE_UP_MS = 10_000;

export interface Following<Answer, News> {
  /** Called each time that the query is asked, as after a lost connection. */
  input(): unknown;
  onAnswer(answer: Answer): void;
  onNews(news: News): void;
  onRefusal?(error: unknown): void;
  pollMs: number;
  /** Whether nothing is left to poll for. */
  isDone?(): boolean;
}

export interface Followed {
  /** Asks for a whole answer now, by the socket if there is one. */
  refresh(): Promise<void>;
  /** The same without the socket, which may be dead without knowing it yet. */
  poll(): Promise<void>;
  stop(): void;
}

let lastId = 0;
/** By the id of the request. A follower's stays, as the server may refuse it later. */
const awaited = new Map<number, { resolve(data: unknown): void; reject(error: unknown): void }>();
const followed = new Map<string, Followed & { onNews(news: unknown): void }>();

function onMessage(message: StreamMessage): void {
  if (message.type === 'answer') awaited.get(message.id)?.resolve(message.data);
  if (message.type === 'refusal') awaited.get(message.id)?.reject(TRPCClientError.from({ error: message.error }));
  if (message.type === 'news') followed.get(message.path)?.onNews(message.data);
  if (message.type === 'unmarked') markStale(null, [...followed.keys()]);
  if (message.type !== 'stale') return;
  const isStale = (path: string): boolean => message.path === null || `${path}.`.startsWith(`${message.path}.`);
  for (const [path, { refresh }] of followed) if (isStale(path)) void refresh();
  markStale(message.path, [...followed.keys()]);
}

socketState.subscribe(() => {
  if (socketState.get() === 'open') for (const { refresh } of followed.values()) void refresh();
  else for (const { reject } of [...awaited.values()]) reject(new TRPCClientError('The socket has closed.'));
});

/** A signed-in page calls this at once. Any other opens its stream when it first follows something. */
export const openStream = (mark?: string): void => openSocket(onMessage, mark);

/** Makes a move over the socket, which must be open. */
export function submitByStream(input: Inputs['game']['submit']): Promise<unknown> {
  const id = ++lastId;
  send({ type: 'submit', id, input });
  return new Promise((resolve, reject) => awaited.set(id, { resolve, reject })).finally(() => awaited.delete(id));
}

export const isFollowed = (path: string): Followed | undefined => followed.get(path);

/** A page follows each path once at most. */
export function follow<Answer, News>(path: string, following: Following<Answer, News>): Followed {
  let [id, answered, stopped] = [0, false, false];
  let retry: ReturnType<typeof setTimeout> | undefined;
  let polling: Promise<void> | undefined;
  let waiting: (() => void)[] = [];

  function onRefusal(error: unknown): void {
    // A player's session has ended. For a visitor, the site has become members-only: reload to sign in.
    if (codeOf(error) === 'UNAUTHORIZED')
      return pageOwner() ? void dispatchEvent(new Event('session-ended')) : location.reload();
    if (!isTransient(error)) following.onRefusal?.(error);
  }

  async function poll(): Promise<void> {
    const askedAt = id;
    try {
      const answer = await getUntypedClient(api).query(path, following.input(), {
        signal: AbortSignal.timeout(GIVE_UP_MS),
      });
      // The socket's news follows on from the socket's own answer, so a poll that it has overtaken is dropped.
      if (!stopped && askedAt === id) following.onAnswer(answer as Answer);
    } catch (error) {
      if (!stopped) onRefusal(error);
    }
  }

  function settle(): void {
    for (const done of waiting) done();
    waiting = [];
  }

  function refresh(): Promise<void> {
    if (socketState.get() !== 'open') return poll();
    clearTimeout(retry);
    awaited.delete(id);
    [id, answered] = [++lastId, false];
    awaited.set(id, {
      resolve(answer) {
        answered = true;
        // The server's module ties the answer and the news to the query at `path`.
        following.onAnswer(answer as Answer);
        settle();
      },
      reject(error) {
        onRefusal(error);
        settle();
        if (codeOf(error))
          retry = setTimeout(
            refresh,
            isTransient(error) || codeOf(error) === 'TOO_MANY_REQUESTS' ? RETRY_MS : SLOW_RETRY_MS,
          );
      },
    });
    send({ type: 'follow', id, path, input: following.input() });
    return new Promise((done) => waiting.push(done));
  }

  const timer = setInterval(() => {
    if (socketState.get() !== 'open' && onlineManager.isOnline() && !following.isDone?.())
      polling ??= poll().finally(() => (polling = undefined));
  }, following.pollMs);

  const own = {
    refresh,
    poll,
    // News that comes before the answer is of what the page followed before.
    onNews: (news: unknown) => answered && following.onNews(news as News),
    stop() {
      stopped = true;
      clearInterval(timer);
      clearTimeout(retry);
      awaited.delete(id);
      settle();
      if (followed.get(path) !== own) return;
      followed.delete(path);
      send({ type: 'leave', path });
    },
  };
  followed.set(path, own);
  // Not at once, as the page's account may be about to open the stream with its mark.
  queueMicrotask(openStream);
  if (socketState.get() === 'open') void refresh();
  return own;
}
