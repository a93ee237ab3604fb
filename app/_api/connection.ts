import { useSyncExternalStore } from 'react';
import { socket } from './client';

function subscribe(onChange: () => void): () => void {
  const subscription = socket.connectionState.subscribe({ next: onChange });
  // A socket that has missed a pong is closing, which on a dead link takes long and fires no event.
  const timer = setInterval(onChange, 1000);
  addEventListener('online', onChange);
  addEventListener('offline', onChange);
  return () => {
    subscription.unsubscribe();
    clearInterval(timer);
    removeEventListener('online', onChange);
    removeEventListener('offline', onChange);
  };
}

function isConnected(): boolean {
  const { state, error } = socket.connectionState.get();
  if (socket.connection?.ws.readyState === WebSocket.CLOSING) return false;
  // The first attempt to connect is not yet a failure. And a browser that is offline can still reach its own computer.
  const local = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return !(state === 'connecting' && error) && (navigator.onLine || (local && state === 'pending'));
}

export function useConnected(): boolean {
  return useSyncExternalStore(subscribe, isConnected, () => true);
}
