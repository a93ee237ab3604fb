import { onlineManager } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { isSocketBlocked, socket } from './client';

/**
 * - `open`: the socket works.
 * - `connecting`: the site answers, as far as is known, and the socket is on its way or not needed.
 * - `blocked`: the site answers, but its socket fails again and again, as behind a proxy that drops WebSockets.
 * - `lost`: the site does not answer.
 */
export type SocketState = 'open' | 'connecting' | 'blocked' | 'lost';

function subscribe(onChange: () => void): () => void {
  const subscription = socket.connectionState.subscribe({ next: onChange });
  const stop = onlineManager.subscribe(onChange);
  // A socket that fails while it is already reconnecting changes no state, and fires no event.
  const timer = setInterval(onChange, 1000);
  return () => {
    subscription.unsubscribe();
    stop();
    clearInterval(timer);
  };
}

export function connectionNow(): SocketState {
  if (!onlineManager.isOnline()) return 'lost';
  if (socket.connection?.state === 'open') return 'open';
  return isSocketBlocked() ? 'blocked' : 'connecting';
}

export function useConnection(): SocketState {
  return useSyncExternalStore(subscribe, connectionNow, () => 'connecting');
}

/** False while the site does not answer, whether the fault is the network's or the server's. */
export function useReachable(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => onlineManager.isOnline(),
    () => true,
  );
}
