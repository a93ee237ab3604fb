// The tab's one WebSocket. It opens when first needed, notices a dead link within ten seconds, and opens again.
import type { StreamMessage, StreamRequest } from '@/server/http/stream';
import { createStore } from '../state/store';
import { pageOwner } from './owner';
import { checkReach, loseReach, whenReachable } from './reach';

const SESSION_ENDED = 4401;
const FAILURES_WHEN_BLOCKED = 3;
/** After this long in silence the socket pings, and after as long again it is given up. */
const QUIET_MS = 4000;
const OPENING_MS = 15_000;

/** `blocked` is for a socket that fails again and again, as behind a proxy that drops WebSockets. */
export const socketState = createStore<'open' | 'closed' | 'blocked'>('closed');

let socket: WebSocket | undefined;
let started = false;
/** Sockets that have closed since one last opened. */
let failures = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export function send(request: StreamRequest): void {
  if (socketState.get() === 'open') socket?.send(JSON.stringify(request));
}

function after(ms: number, act: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(act, ms);
}

async function connect(onMessage: (message: StreamMessage) => void, query: string): Promise<void> {
  // Firefox delays each new socket 1.5 times longer per failure, up to a minute. So try no socket during an outage, and
  // otherwise back off faster than Firefox does.
  await whenReachable();
  const own = (socket = new WebSocket(
    `${location.origin.replace(/^http/, 'ws')}/ws?stream=${pageOwner() ?? ''}${query}`,
  ));

  function drop(): void {
    own.onopen = own.onmessage = own.onclose = null;
    own.close();
    after(Math.min(400 * 2 ** failures++, 60_000) * (0.75 + Math.random() / 2), () => void connect(onMessage, ''));
    socketState.set(failures >= FAILURES_WHEN_BLOCKED ? 'blocked' : 'closed');
  }
  function heard(): void {
    after(QUIET_MS, () => {
      send({ type: 'ping' });
      // On a dead link the browser would wait a minute before it said that the socket had closed.
      after(QUIET_MS, () => {
        loseReach();
        drop();
      });
    });
  }

  after(OPENING_MS, drop);
  own.onopen = () => {
    failures = 0;
    heard();
    socketState.set('open');
  };
  own.onmessage = ({ data }) => {
    heard();
    onMessage(JSON.parse(data));
  };
  own.onclose = ({ code }) => {
    drop();
    if (code === SESSION_ENDED) dispatchEvent(new Event('session-ended'));
    else void checkReach();
  };
}

/** Only the first call counts. `mark` says when the page was drawn. */
export function openSocket(onMessage: (message: StreamMessage) => void, mark?: string): void {
  if (!started) void connect(onMessage, mark ? `&since=${mark}` : '');
  started = true;
}
