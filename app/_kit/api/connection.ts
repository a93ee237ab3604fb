import { onlineManager } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { socketState } from './socket';

/**
 * - `open`: the socket works.
 * - `connecting`: the site answers, as far as is known, and the socket is on its way or not needed.
 * - `blocked`: the site answers, but its socket fails again and again, as behind a proxy that drops WebSockets.
 * - `lost`: the site does not answer.
 */
export type SocketState = 'open' | 'connecting' | 'blocked' | 'lost';

function subscribe(onChange: () => void): () => void {
  const stops = [socketState.subscribe(onChange), onlineManager.subscribe(onChange)];
  return () => stops.forEach((stop) => stop());
}

export function connectionNow(): SocketState {
  if (!onlineManager.isOnline()) return 'lost';
  const state = socketState.get();
  return state === 'closed' ? 'connecting' : state;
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
